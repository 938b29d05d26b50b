import Chairlift

/// Shows each event of a pulse for two seconds. On iOS the same subscription could show an alert.
@MainActor
final class Toast {
  private let store: Store<String?, String?>
  private var subscription: SubscriptionToken?

  init<State>(
    for pulse: KeyPath<State, Pulse<String>>, of holder: some StateHolder<State>,
    clock: any Clock<Duration>
  ) {
    store = Store(Timer(), clock: clock)
    subscription = holder.subscribe(toPulse: { $0[keyPath: pulse] }, store.send)
  }

  var text: String? { store.state }

  private struct Timer: Reactor {
    let initialState: String? = nil

    func mutate(_ text: String?, state: String?) -> Effect<String?> {
      .concat(.just(text), .just(nil).debounce(id: "hide", for: .seconds(2)))
    }

    func reduce(_ state: inout String?, _ text: String?) { state = text }
  }
}
