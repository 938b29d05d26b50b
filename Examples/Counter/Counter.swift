import Chairlift

struct Counter: Equatable {
  var count: Int = 0
  var isLoading: Bool = false
}

enum CounterAction {
  case increment, decrement, loadStarted
  case loaded(Int)
}

/// A reducer is plain synchronous logic.
func count(_ state: inout Counter, _ action: CounterAction) {
  switch action {
  case .increment: state.count += 1
  case .decrement: state.count -= 1
  case .loadStarted: state.isLoading = true
  case .loaded(let amount):
    state.count += amount
    state.isLoading = false
  }
}

/// A thunk adds the waiting. It starts synchronously, so a second tap already sees `isLoading`.
let slowLoad = Thunk<Counter, CounterAction, Void> { store in
  guard !store.state.isLoading else { return }
  store.send(.loadStarted)
  store.task {
    try await store.sleep(for: .seconds(1.5))
    store.send(.loaded(100))
  }
}
