import ChairliftDiff
import Foundation
import TestSupport

/// Runs before the others, whose freed memory would be used again and not counted.
func benchmarkMemory() {
  print("Peak memory beyond the inputs, 1000000 rows")
  let inputs: Inputs<Row<Int>> = .ints(1_000_000)
  let new = inputs.churned
  let peak = peakMemory { consume(Changeset(from: inputs.old, to: new)) }
  print("churn, Int ids:", peak.map { "\($0) KiB" } ?? "measured on Linux only")
  benchmarkIdentifiedListMemory(count: 200_000)
}

/// The strings are shared with `posts`, and so are not counted.
private func benchmarkIdentifiedListMemory(count: Int) {
  print("\nBytes held for each of \(count) posts")
  var random = SeededRandom(seed: 0)
  let posts = (0..<count).map(Post<String>.init)
  guard let array = heldMemory({ posts.map { $0 } }) else { return }
  func show(_ name: String, _ make: () -> IdentifiedList<Post<String>>) {
    let list = heldMemory(make) ?? 0
    let ratio = String(format: "%.2f", Double(list) / Double(array))
    print("\(name): \(list * 1024 / count) = \(ratio) × \(array * 1024 / count) array")
  }
  show("IdentifiedList, made whole") { IdentifiedList(posts) }
  show("IdentifiedList, appended one by one") { posts.reduce(into: []) { $0.append($1) } }
  show("IdentifiedList, inserted at random") {
    posts.reduce(into: []) { $0.insert($1, at: random.below($0.count + 1)) }
  }
}

/// How much more is resident while the result of `make` is held, in KiB.
private func heldMemory<Value>(_ make: () -> Value) -> Int? {
  guard let before = trimmedMemory() else { return nil }
  return withExtendedLifetime(make()) { trimmedMemory().map { $0 - before } }
}

/// Resident memory in KiB, once what is free has been returned to the system.
private func trimmedMemory() -> Int? {
  #if os(Linux)
  mallocTrim(0)
  #endif
  return memory("VmRSS")
}

/// How far resident memory rises during `work`, in KiB.
func peakMemory(_ work: () -> Void) -> Int? {
  guard let before = trimmedMemory() else { return nil }
  #if os(Linux)
  // Resets the recorded peak.
  try? "5".write(toFile: "/proc/self/clear_refs", atomically: false, encoding: .utf8)
  #endif
  work()
  return memory("VmHWM").map { $0 - before }
}

#if os(Linux)
/// The Glibc module leaves out malloc.h.
@discardableResult
@_silgen_name("malloc_trim")
private func mallocTrim(_ padding: Int) -> Int32
#endif
