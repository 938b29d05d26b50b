import Chairlift
import Foundation

struct Tally {
  var count: Int = 0
  var rows: [Row<Int>] = []
}

enum TallyAction {
  case increment
  case edit(Int)
}

func reduceTally(_ state: inout Tally, _ action: TallyAction) {
  switch action {
  case .increment: state.count &+= 1
  case .edit(let offset): state.rows[offset].value &+= 1
  }
}

struct TallyReactor: Reactor {
  let initialState = Tally()

  func mutate(_ action: TallyAction, state: Tally) -> Effect<TallyAction> { .just(action) }
  func reduce(_ state: inout Tally, _ mutation: TallyAction) { reduceTally(&state, mutation) }
}

/// The yardstick for stores: one call, not inlined, of a reducer closure on a class property.
private final class BareStore<State, Action> {
  var state: State
  let reduce: (inout State, Action) -> Void

  init(_ state: State, reduce: @escaping (inout State, Action) -> Void) {
    self.state = state
    self.reduce = reduce
  }

  @inline(never)
  func send(_ action: Action) {
    reduce(&state, action)
  }
}

@MainActor
func benchmarkStores() {
  print("\nStores, per action")
  let bare = BareStore(Tally(), reduce: reduceTally)
  consume(bare)
  let yardstick = leastTime { bare.send(.increment) }

  func measure(
    _ name: String, _ store: Store<Tally, TallyAction>, _ action: TallyAction = .increment,
    subscribers: Int
  ) {
    var total = 0
    let tokens = (0..<subscribers).map { _ in
      store.subscribe(to: \.count) { total &+= $0 }
    }
    report(name, leastTime { store.send(action) }, beside: yardstick)
    consume((tokens, total))
  }
  measure("send, no subscriber", Store(Tally(), reduce: reduceTally), subscribers: 0)
  measure("send, one subscriber", Store(Tally(), reduce: reduceTally), subscribers: 1)
  measure("send, 100 subscribers", Store(Tally(), reduce: reduceTally), subscribers: 100)
  measure("reactor send, one subscriber", Store(TallyReactor()), subscribers: 1)
  let large = Store(
    Tally(rows: (0..<100_000).map { Row(id: $0) }), reduce: reduceTally)
  measure("edit one of 100,000 items, one subscriber", large, .edit(50_000), subscribers: 1)
}
