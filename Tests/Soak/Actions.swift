import Chairlift
import StandaloneTesting
import TestSupport

extension Soak {
  /// Requests that finish, fail, and replace or cancel one another, beside work on other threads.
  static var actions: Soak {
    // On a busy machine, threads and their backlog move resident memory by over a megabyte.
    Soak(name: "actions", steps: 1_000_000, slackInKibibytes: 3072) { Exchange().run }
  }
}

/// Each request holds a channel. The state says whose outputs may still arrive there.
private struct Requests: Reactor {
  enum Kind: CaseIterable {
    case task, chain, timer, thread, caught, uncaught
  }

  enum Action {
    case request(Int, channel: Int, Kind)
    case cancel(channel: Int)
    case tick
  }

  enum Mutation {
    case began(Int, channel: Int)
    case output(Int, channel: Int)
    case ended(Int, channel: Int)
    case caught, tick
  }

  struct State {
    var holders: [Int: Int] = [:]
    var faults: [String] = []
    var (mutations, began, ended, outputs, caught, ticks) = (0, 0, 0, 0, 0, 0)
  }

  let initialState = State()
  let throwCount = Box(0)

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    switch action {
    case .tick: .just(.tick)
    case .cancel(let channel): .cancel(id: channel)
    case .request(let number, let channel, let kind):
      .concat(
        .just(.began(number, channel: channel)), work(kind, .output(number, channel: channel))
      )
      .finally(.ended(number, channel: channel))
      .cancellable(id: channel)
    }
  }

  private func work(_ kind: Kind, _ output: Mutation) -> Effect<Mutation> {
    // It ignores cancellation, and so still sends once it has been replaced.
    let careless = Effect<Mutation>.run { send in
      await Task.yield()
      await send(output)
    }
    let failing = Effect<Mutation>.run { _ in
      throwCount.value += 1
      throw TestError()
    }
    return switch kind {
    case .task: careless
    case .chain: .concat(careless, .merge(careless, .just(output)))
    case .timer: .merge(careless.delay(for: .seconds(1)), .sleep(for: .seconds(2)))
    case .caught: failing.catch { _ in .just(.caught) }
    case .uncaught: .concat(failing, .just(.output(-1, channel: -1)))
    case .thread:
      .callback { emitter in
        Task.detached {
          emitter.send(output)
          emitter.finish()
        }
        return {}
      }
    }
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    state.mutations += 1
    var isLegal = true
    switch mutation {
    case .began(let number, let channel):
      isLegal = state.holders.updateValue(number, forKey: channel) == nil
      state.began += 1
    case .output(let number, let channel):
      isLegal = state.holders[channel] == number
      state.outputs += 1
    case .ended(let number, let channel):
      isLegal = state.holders.removeValue(forKey: channel) == number
      state.ended += 1
    case .caught: state.caught += 1
    case .tick: state.ticks += 1
    }
    if !isLegal { state.faults.append("\(mutation) came out of turn") }
  }
}

@MainActor
private final class Exchange {
  let reactor = Requests()
  let clock = TestClock()
  let store: StoreOf<Requests>
  let model = ViewModel(0)
  var (sent, ticksSent, writes, reported) = (0, 0, 0, 0)

  init() {
    store = Store(reactor, middleware: [Middleware { $2($1) }], clock: clock)
  }

  func run(steps: Int, random: inout SeededRandom) async throws {
    var (seen, skips) = (store.state.mutations - 1, 0)
    let watcher = store.subscribe { [unowned self] state in
      if state.mutations != seen + 1 { skips += 1 }
      seen = state.mutations
      if seen % 7 == 0 { tick() }
    }
    for start in stride(from: 0, to: steps, by: 500) {
      reported += await reports {
        for _ in start..<min(start + 500, steps) { await step(&random) }
        await clock.advance(by: .seconds(3))
        await store.settled()
        await model.settled()
      }.count
      let state = store.state
      try require(state.faults.isEmpty, "\(state.faults)")
      try require(skips == 0 && state.ticks == ticksSent, "an action was lost or out of order")
      try require(state.began == state.ended, "\(state.began) began and \(state.ended) ended")
      try require(state.caught + reported == reactor.throwCount.value, "an error vanished")
      try require(model.state == writes, "the view model has \(model.state) of \(writes) writes")
    }
    try require(steps < 100 || store.state.outputs > 0 && reported > 0, "no request got through")
    watcher.cancel()
  }

  private func tick() {
    ticksSent += 1
    store.send(.tick)
  }

  private func step(_ random: inout SeededRandom) async {
    sent += 1
    // Most ids are fought over, and the others are never used again.
    let channel = random.chance(70) ? random.below(12) : 100 + sent
    switch random.below(10) {
    case 0: store.send(.cancel(channel: channel))
    case 1:
      // The token is dropped on another thread, perhaps in the middle of a round.
      let token = store.subscribe { [box = Box(0)] in box.value = $0.ticks }
      Task.detached { withExtendedLifetime(token) {} }
      tick()
    case 2:
      writes += 1
      await Task.detached { [model] in model.setState { $0 += 1 } }.value
    default:
      store.send(.request(sent, channel: channel, Requests.Kind.allCases[random.below(6)]))
    }
  }
}
