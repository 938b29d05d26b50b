import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct AsyncTests {
  struct Profile: Equatable {
    var name = Async.success("old")
    var city = Async<String>.notStarted
  }
  typealias Edit = (inout Profile) -> Void

  struct Editor: Reactor {
    let initialState = Profile()
    func mutate(_ make: (Profile) -> Effect<Edit>, state: Profile) -> Effect<Edit> { make(state) }
    func reduce(_ profile: inout Profile, _ edit: Edit) { edit(&profile) }
  }

  let clock = TestClock()
  let store: StoreOf<Editor>

  init() {
    store = Store(Editor(), clock: clock)
  }

  func fetch(_ result: String?) async throws -> String {
    try await clock.sleep(for: .seconds(1))
    guard let result else { throw TestError() }
    return result
  }

  func request(_ result: String?, _ field: WritableKeyPath<Profile, Async<String>> = \.name) -> (
    Profile
  ) -> Effect<Edit> {
    { profile in
      profile[keyPath: field].request(id: 0) { try await fetch(result) }
        .map { event in { $0[keyPath: field].apply(event) } }
    }
  }

  @Test(arguments: [true, false]) func aRequestThatGivesNothingKeepsAnEdit(cancels: Bool) async {
    store.send(request(nil))
    store.send { _ in .just { $0.name.value = "edited" } }
    #expect(store.state.name == .loading(previous: "edited"))
    if cancels { store.send { _ in .cancel(id: 0) } }
    await clock.advance(by: .seconds(1))
    #expect(
      store.state.name == (cancels ? .success("edited") : .failure(TestError(), previous: "edited"))
    )
  }

  @Test func aNewerRequestTakesOverTheLoadingPhaseOfItsOwnFieldOnly() {
    var phases: [Bool] = []
    let token = store.subscribe(to: \.name.isLoading) { phases.append($0) }
    store.send(request("a"))
    store.send { .concat(.just { _ in }, request("b")($0)) }
    #expect(phases == [false, true])
    store.send(request("c", \.city))
    #expect(store.state == Profile(city: .loading(previous: nil)))
    token.cancel()
  }

  @Test func aRequestThatIsReplacedByNoRequestStopsLoading() {
    store.send(request("a"))
    store.send { request("b")($0).debounce(id: 0, for: .seconds(1)) }
    #expect(!store.state.name.isLoading)
    store.send(request("c"))
    store.send { _ in .just { $0.name = .success("typed") }.cancellable(id: 0) }
    #expect(store.state.name == .success("typed"))
  }

  @Test func aReplyThatIsCancelledInAPacerIsACancellation() async {
    store.send {
      request("new")($0).flatMap { .just($0) }.delay(for: .seconds(2)).cancellable(id: 1)
    }
    await clock.advance(by: .seconds(2))
    #expect(store.state.name.isLoading)
    store.send { _ in .cancel(id: 1) }
    #expect(store.state.name == .success("old"))
  }

  @Test func aSuccessorThatMayNeverStartTakesNothingOver() {
    store.send(request("a"))
    let absent = Effect<Edit>.just { _ in }.scoped(id: 0) { (profile: Profile) in profile.city.value
    }
    store.send { .concat(absent, request("b")($0)) }
    #expect(!store.state.name.isLoading)
  }

  @Test func aStoreThatMirrorsAFieldHearsNoSuccessForACancel() {
    let mirror = Store(store.state.name) { $0 = $1 }
    mirror.run(Thunk { [store] in $0.run(.states(of: store, \.name)) })
    var successes = -1
    let token = mirror.subscribe(toAsync: \.self) { _ in successes += 1 }
    store.send(request("a"))
    #expect(mirror.state.isLoading)
    store.send { _ in .cancel(id: 0) }
    #expect(successes == 0 && mirror.state == .success("old"))
    token.cancel()
  }

  @Test func aCancelInOneStoreHidesNoSuccessInAnother() {
    let other = Store(Async<Int>.loading(previous: nil)) { $0 = .success($1) }
    var successes: [Int] = []
    store.send(request("a"))
    let tokens = [
      other.subscribe(toAsync: \.self) { successes.append($0) },
      store.subscribeToChanges { _, _ in other.send(1) },
    ]
    store.send { _ in .cancel(id: 0) }
    #expect(successes == [1])
    _ = tokens
  }

  @Test func aViewModelsLoadKeepsItsPlaceBehindAnEarlierCancel() async {
    let model = ViewModel(Profile())
    model.setState { _ in }
    model.run({ _ in Effect<Int>.cancel(id: \Profile.name) }, then: { _, _ in })
    model.load(\.name) { "new" }
    await model.settled()
    #expect(model.state.name == .success("new"))
  }

  @Test func aCancellationThatFollowsASuccessAtOnceDoesNotUndoIt() async {
    let token = store.subscribe(toAsync: \.name) { [store] _ in store.send { _ in .cancel(id: 0) } }
    store.send { $0.name.load(id: 0) { "new" }.map { next in { $0.name = next } } }
    await store.settled()
    #expect(store.state.name == .success("new"))
    token.cancel()
  }

  enum Style: CaseIterable { case reactor, thunk, flow, viewModel }

  @Test(arguments: Style.allCases) func aCancelIsNoSuccessButTheSameValueAgainIs(style: Style) async
  {
    struct Load: FlowAction {}
    struct Cancel: FlowAction {}
    let flows = Store(Profile(), clock: clock) {
      Flow<Profile, Load>(Load.self).load(\.name) { try await fetch("old") }.cancellable(id: 0)
      Flow<Profile, Cancel>(Cancel.self).cancel(id: 0)
    }
    let reducer = Store(Profile(), clock: clock) { $0.name.apply($1) }
    let model = ViewModel(Profile(), clock: clock)
    func event(_ profile: Profile, loads: Bool) -> Effect<Async<String>.RequestEvent> {
      loads ? profile.name.request(id: 0) { try await fetch("old") } : .cancel(id: 0)
    }
    func act(loads: Bool) async {
      switch style {
      case .reactor: store.send(loads ? request("old") : { _ in .cancel(id: 0) })
      case .thunk: reducer.run(Thunk { $0.run(event($0.state, loads: loads)) })
      case .flow: flows.send(loads ? Load() : Cancel())
      case .viewModel: model.run({ event($0, loads: loads) }, then: { $0.name.apply($1) })
      }
      await clock.advance()
    }
    let holders: [Style: any StateHolder<Profile>] = [
      .reactor: store, .thunk: reducer, .flow: flows, .viewModel: model,
    ]
    var successes = -1
    let token = holders[style]?.subscribe(toAsync: \.name) { _ in successes += 1 }
    for loads in [true, true, false] { await act(loads: loads) }
    #expect(successes == 0 && holders[style]?.state.name == .success("old"))
    await act(loads: true)
    await clock.advance(by: .seconds(1))
    #expect(successes == 1)
    token?.cancel()
  }

  @Test func anEventTellsOnlyOfARealOutcome() async {
    let store = Store([String?]()) {
      (results: inout [String?], event: Async<String>.RequestEvent) in
      results.append(try? event.result?.get())
    }
    store.run(Thunk { $0.run(Async.success("old").request(id: 0) { "new" }) })
    await store.settled()
    store.run(
      Thunk { $0.run(.merge(Async.success("old").request(id: 0) { "new" }, .cancel(id: 0))) })
    #expect(store.state == [nil, "new", nil, nil])
  }
}
