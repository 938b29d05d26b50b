import ChairliftState
import ChairliftSupport
import ChairliftTesting
import Observation

/// A reactor whose actions are effects and whose state is what they delivered.
struct Runner: Reactor {
  let initialState: [String] = []

  func mutate(_ effect: Effect<String>, state: [String]) -> Effect<String> { effect }
  func reduce(_ state: inout [String], _ output: String) { state.append(output) }
}

@MainActor
func adder(_ middleware: [Middleware<Int, Int>] = []) -> Store<Int, Int> {
  Store(0, middleware: middleware) { $0 += $1 }
}

/// Whether anything that `read` reads is invalidated by `change`.
@MainActor
func invalidates(_ read: () -> Any, when change: () async -> Void) async -> Bool {
  let didFire = Locked(false)
  _ = withObservationTracking(read) { didFire.withLock { $0 = true } }
  await change()
  return didFire.withLock { $0 }
}

func address(of array: [Int]) -> Int {
  array.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
}
