import Chairlift
import Foundation

private struct Echo: Reactor {
  let initialState: Int = 0

  func mutate(_ id: Int, state: Int) -> Effect<Int> {
    .run { send in await send(1) }.cancellable(id: id)
  }

  func reduce(_ state: inout Int, _ mutation: Int) { state += mutation }
}

/// Runs before the others, whose freed memory would hide a leak.
@MainActor
func benchmarkMemory() async {
  print("Memory: resident growth over 1,000,000, after a warm-up of 100,000")
  let store: StoreOf<Echo> = Store(Echo())
  await reportGrowth("finished effects, each with its own id") { round in
    for offset in 0..<1000 { store.send(round * 1000 + offset) }
    await store.settled()
  }
  await reportGrowth("dropped subscriptions") { _ in
    for _ in 0..<1000 { consume(store.subscribe { _ in }) }
  }
}

@MainActor
private func reportGrowth(_ name: String, thousand: (_ round: Int) async -> Void) async {
  consume(residentKibibytes())
  for round in 0..<100 { await thousand(round) }
  let before: Int? = residentKibibytes()
  for round in 100..<1100 { await thousand(round) }
  let growth: String? = before.flatMap { before in residentKibibytes().map { "\($0 - before) KiB" }
  }
  print(name.padding(toLength: 46, withPad: " ", startingAt: 0), growth ?? "measured on Linux only")
}

/// Nil where there is no /proc.
func residentKibibytes() -> Int? {
  let status: String? = try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)
  return status?.firstMatch(of: /VmRSS:\s*(\d+)/).flatMap { Int($0.1) }
}
