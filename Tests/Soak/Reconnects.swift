import Chairlift
import StandaloneTesting
import TestSupport

extension Soak {
  /// One effect that fails and tries again by recursion, beside rows that come and go with work.
  static var reconnects: Soak {
    Soak(name: "reconnects", steps: 1_000_000) {
      let store = Store(Connection(), clock: TestClock())
      return { steps, _ in
        let goal = store.state.attempts + steps
        if store.state.attempts == 0 { store.send(()) }
        await store.wait { $0.attempts >= goal }
        try require(store.runningEffects.count <= 2, "work piled up: \(store.runningEffects)")
      }
    }
  }
}

private struct Connection: Reactor {
  struct State { var attempts = 0 }

  let initialState = State()

  func mutate(_ action: Void, state: State) -> Effect<Int> { connect(attempt: 1) }
  func reduce(_ state: inout State, _ attempt: Int) { state.attempts = attempt }

  private func connect(attempt: Int) -> Effect<Int> {
    // Each attempt is a child, whose work ends when the next one takes its place.
    let childWork = Effect<Int>.sleep(for: .seconds(3600)).throttle(id: 0, for: .seconds(3600))
      .scoped(id: attempt) { (state: State) in state.attempts == attempt ? attempt : nil }
    let failing = Effect<Int>.run { _ in throw TestError() }.cancellable(id: "request")
    let retrying = failing.catch { _ in
      connect(attempt: attempt + 1).debounce(id: "retry", for: .zero)
    }
    return .concat(.just(attempt), .merge(childWork, retrying)).cancellable(id: "connection")
  }
}
