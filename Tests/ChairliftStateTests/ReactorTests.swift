import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct ReactorTests {
  struct Piped: Reactor {
    let initialState = 0
    var actions: (Effect<Int>) -> Effect<Int> = { $0 }
    var mutations: (Effect<Int>) -> Effect<Int> = { $0 }
    var states: (Effect<Int>) -> Effect<Int> = { $0 }

    func reduce(_ state: inout Int, _ mutation: Int) { state += mutation }
    func transform(action: Effect<Int>) -> Effect<Int> { actions(action) }
    func transform(mutation: Effect<Int>) -> Effect<Int> { mutations(mutation) }
    func transform(state: Effect<Int>) -> Effect<Int> { states(state) }
  }

  @Test func transformsRunInOrderAndSynchronously() {
    let store = Store(
      Piped(
        actions: { .merge(.just(1), $0) }, mutations: { $0.map { $0 * 10 } },
        states: { $0.map { -$0 } }))
    #expect(store.state == -10)
    store.send(2)
    #expect(store.state == -30)
  }

  @Test func theStateTransformSeesTheInitialState() {
    #expect(Store(Piped(states: { $0.map { $0 + 100 } })).state == 100)
  }

  @Test func someActionsCanBeDebouncedAndSettledWaitsForThem() async {
    let clock = TestClock()
    let store = Store(
      Piped(actions: {
        .merge($0.filter { $0 < 10 }, $0.filter { $0 >= 10 }.debounceOutputs(for: .seconds(1)))
      }), clock: clock)
    #expect(store.runningEffects.isEmpty)
    for action in [10, 20, 1] { store.send(action) }
    #expect(store.state == 1)
    #expect(store.runningEffects.count == 1)
    await clock.advance(by: .seconds(1))
    #expect(store.state == 21)
  }

  @Test func aFailingServiceIsReportedAndThePipelineLives() async {
    let (events, service) = AsyncThrowingStream.makeStream(of: Int.self)
    let reports = await reports {
      let store = Store(Piped(mutations: { .merge($0, .sequence(events)) }))
      await store.settled()
      service.yield(5)
      service.finish(throwing: TestError())
      await TestClock().advance()
      store.send(1)
      #expect(store.state == 6)
    }
    #expect(reports.map { $0.error is TestError } == [true])
  }

  @Test func aTransformThatDropsItsInputIsReported() async {
    let reports = await reports { _ = Store(Piped(actions: { _ in .just(1) })) }
    #expect(reports.count == 1)
    #expect(reports.first?.problem.contains("has ended") == true)
  }

  @Test func transformsDoNotKeepTheReactorAlive() {
    final class Service {}
    weak var released: Service?
    do {
      let service = Service()
      released = service
      let transform: (Effect<Int>) -> Effect<Int> = { $0.filter { _ in service === service } }
      let store = Store(Piped(actions: transform, mutations: transform, states: transform))
      store.send(1)
      #expect(store.state == 1)
    }
    #expect(released == nil)
  }

  @Test func theSameErrorTwiceIsTwoAlertsAndNoneIsReplayed() {
    let store = Store(Pulse<String>()) { (pulse: inout Pulse<String>, errors: [String]) in
      for error in errors { pulse.fire(error) }
    }
    store.send(["before anyone listens"])
    var alerts: [String] = []
    let token = store.subscribe(toPulse: \.self) { alerts.append($0) }
    for errors in [["E"], [], ["E"], ["F", "G"]] { store.send(errors) }
    #expect(alerts == ["E", "E", "F", "G"])
    token.cancel()
  }

  @Test func aPulseOfNothingCanBeCompared() {
    struct Form: Equatable { var saved = Pulse<Void>() }
    var (first, second) = (Form(), Form())
    first.saved.fire()
    #expect(first != second)
    second.saved.fire()
    #expect(first == second)
    var (yes, no) = (Pulse<Bool>(), Pulse<Bool>())
    yes.fire(true)
    no.fire(false)
    #expect(yes != no)
  }

  @Test func anEventOfAnotherPulseComesOnceWhenThatIsSelected() {
    struct Tabs {
      var (selected, toasts) = (0, [Pulse<String>(), Pulse<String>()])
      var current: Pulse<String> { toasts[selected] }
    }
    let store = Store(Tabs()) { (tabs: inout Tabs, edit: (inout Tabs) -> Void) in edit(&tabs) }
    store.send { $0.toasts[1].fire("too early") }
    var shown: [String] = []
    let token = store.subscribe(toPulse: \.current) { shown.append($0) }
    store.send { $0.toasts[1].fire("hidden") }
    store.send { $0.toasts[0].fire("visible") }
    for tab in [1, 0, 1] { store.send { $0.selected = tab } }
    #expect(shown == ["visible", "hidden"])
    token.cancel()
  }

  final class Cell: StoreBindable {
    let binder = StoreBinder<Store<Int, Int>>()
    var shown: [Int] = []

    func bind(_ store: Store<Int, Int>) -> [SubscriptionToken] {
      shown.append(-1)
      store.subscribe { [weak self] in self?.shown.append($0) }
    }
  }

  @Test func assigningAStoreDropsTheEarlierBindings() {
    let (cell, first, second) = (Cell(), adder(), adder())
    cell.store = first
    first.send(1)
    cell.store = second
    first.send(1)
    second.send(7)
    cell.store = nil
    second.send(1)
    #expect(cell.shown == [-1, 0, 1, -1, 0, 7])
  }

  @Test func anObservedValueReplaysAndSkipsRepeats() async {
    let output = ObservedValue(1)
    var (first, second) = ([Int](), [Int]())
    let tokens = [
      output.subscribe {
        first.append($0)
        if $0 == 2 { output.set(3) }
      }, output.subscribe { second.append($0) },
    ]
    output.set(1)
    output.set(2)
    output.set(3, evenIfEqual: true)
    #expect(first == [1, 2, 3, 3])
    #expect(second == first)
    #expect(await invalidates({ output.state }, when: { output.set(4) }))
    _ = tokens
  }

  @Test func aPulseFiresAfterItsStateWasReset() {
    let store = Store(Pulse<String>()) { (pulse: inout Pulse<String>, text: String) in
      pulse = Pulse()
      pulse.fire(text)
    }
    var alerts: [String] = []
    let token = store.subscribe(toPulse: \.self) { alerts.append($0) }
    store.send("out")
    store.send("out")
    #expect(alerts == ["out", "out"])
    token.cancel()
  }
}
