import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct ScopeTests {
  struct Watch: Identifiable, Equatable {
    let id: Int
    var ticks = 0
    var notes: [String] = []
  }

  struct Stopwatch: Reactor {
    enum Action { case start, stop, lap, report }
    enum Mutation {
      case tick
      case note(String)
    }
    let initialState = Watch(id: 0)

    func mutate(_ action: Action, state: Watch) -> Effect<Mutation> {
      switch action {
      case .start: .timer(every: .seconds(1), .tick).finally(.note("off")).cancellable(id: "timer")
      case .stop: .cancel(id: "timer")
      case .lap: .just(.note("lap")).throttle(id: "lap", for: .seconds(10))
      case .report:
        .run(reading: Watch.self) { send, watch in
          try await send.sleep(for: .milliseconds(1500))
          await send(.note("\(watch().id): \(watch().ticks)"))
        }
      }
    }

    func reduce(_ watch: inout Watch, _ mutation: Mutation) {
      switch mutation {
      case .tick: watch.ticks += 1
      case .note(let note): watch.notes.append(note)
      }
    }
  }

  struct Board: Equatable {
    var rows = [Watch(id: 1), Watch(id: 2)]
    var detail: Watch? = Watch(id: 1)
    var log: [String] = []
  }

  struct Parent: Reactor {
    enum Action {
      case row(Int, Stopwatch.Action)
      case detail(Stopwatch.Action)
      case run(Effect<Mutation>)
    }
    enum Mutation {
      case row(Int, Stopwatch.Mutation)
      case detail(Stopwatch.Mutation)
      case edit((inout Board) -> Void)
    }
    let initialState = Board()
    let child = Stopwatch()

    func mutate(_ action: Action, state: Board) -> Effect<Mutation> {
      switch action {
      case .row(let id, let action):
        child.mutate(action, row: id, of: \.rows, in: state).map { .row(id, $0) }
      case .detail(let action):
        child.mutate(action, ifPresent: \.detail, in: state).map(Mutation.detail)
      case .run(let effect): effect
      }
    }

    func reduce(_ board: inout Board, _ mutation: Mutation) {
      switch mutation {
      case .row(let id, let mutation): child.reduce(row: id, of: &board.rows, mutation)
      case .detail(let mutation): child.reduce(ifPresent: &board.detail, mutation)
      case .edit(let edit): edit(&board)
      }
    }
  }

  let clock = TestClock()
  let store: StoreOf<Parent>

  init() {
    store = Store(Parent(), clock: clock)
  }

  func edit(_ edit: @escaping (inout Board) -> Void) { store.send(.run(.just(.edit(edit)))) }
  func log(_ text: String) -> Parent.Mutation { .edit { $0.log.append(text) } }
  func inDetail(_ effect: Effect<Parent.Mutation>) -> Effect<Parent.Mutation> {
    effect.scoped(id: "detail") { (board: Board) in board.detail }
  }

  @Test func eachChildHasItsOwnIDsAndThrottleWindows() async {
    for action in [Stopwatch.Action.start, .lap] {
      for target in [Parent.Action.row(1, action), .row(2, action), .detail(action)] {
        store.send(target)
      }
    }
    await clock.advance(by: .seconds(2))
    store.send(.row(1, .stop))
    store.send(.row(2, .lap))
    store.send(.run(.cancel(id: "timer")))
    await clock.advance(by: .seconds(2))
    #expect(store.state.rows.map(\.ticks) == [2, 4] && store.state.detail?.ticks == 4)
    #expect(store.state.rows.map(\.notes) == [["lap", "off"], ["lap"]])
  }

  @Test func aChildReadsItsOwnStateWhereverItsRowHasMoved() async {
    store.send(.row(2, .start))
    store.send(.row(2, .report))
    edit { $0.rows.reverse() }
    await clock.advance(by: .seconds(2))
    #expect(store.state.rows[0].notes == ["2: 1"])
  }

  @Test func aChildThatGoesTakesItsWorkAndANewOneStartsClean() async {
    for action in [Stopwatch.Action.start, .lap, .lap, .report] { store.send(.row(1, action)) }
    edit { $0.rows.removeFirst() }
    #expect(store.runningEffects.isEmpty)
    store.send(.row(1, .start))
    edit { $0.rows.append(Watch(id: 1)) }
    store.send(.row(1, .lap))
    await clock.advance(by: .seconds(60))
    #expect(store.state.rows.last == Watch(id: 1, notes: ["lap"]))
  }

  @Test func anOptionalChildWithAnotherIDIsAnotherChild() async {
    store.send(.detail(.start))
    edit { $0.detail = Watch(id: 9) }
    await clock.advance(by: .seconds(5))
    #expect(store.state.detail == Watch(id: 9))
  }

  @Test func nothingLeavesAScopeThatHasGoneButTheParentHearsItEnd() async {
    let removal = Effect.concat(.just(log("a")), .just(.edit { $0.detail = nil }), .just(log("b")))
    store.send(.run(inDetail(.just(log("held"))).delay(for: .seconds(1))))
    store.send(.run(inDetail(removal.finally(log("inner"))).finally(log("outer"))))
    await clock.advance(by: .seconds(5))
    #expect(store.state.log == ["a", "outer"])
  }

  @Test func anEffectCanAddAChildAndThenWorkForIt() {
    edit { $0.detail = nil }
    store.send(.run(inDetail(.just(log("absent")))))
    store.send(
      .run(.concat(.just(.edit { $0.detail = Watch(id: 2) }), inDetail(.just(log("added"))))))
    #expect(store.state.log == ["added"])
  }

  @Test func anEffectCanReplaceAChildAndThenWorkForTheNewOne() async {
    store.send(.run(inDetail(.just(log("old")).delay(for: .seconds(1)))))
    let reopening = Effect<Parent.Mutation>.concat(
      .just(.edit { $0.detail = nil }), .just(.edit { $0.detail = Watch(id: 2) }))
    store.send(.run(.concat(reopening, inDetail(.just(log("new")).delay(for: .seconds(1))))))
    await clock.advance(by: .seconds(1))
    #expect(store.state.log == ["new"])
  }

  @Test func aThunksEffectSeesItsOwnEarlierActions() {
    let store = Store(Board(detail: nil)) { (board: inout Board, edit: (inout Board) -> Void) in
      edit(&board)
    }
    let work = Effect<(inout Board) -> Void>.concat(
      .just { $0.log.append("a") }, .just { $0.detail = nil }, .just { $0.log.append("late") })
    let scoped = work.scoped(id: 0) { (board: Board) in board.detail }
    store.run(Thunk { $0.run(.concat(.just { $0.detail = Watch(id: 1) }, scoped)) })
    #expect(store.state.log == ["a"])
  }

  @Test func aViewModelsScopeSeesEveryWrite() async {
    let model = ViewModel(Int?.none, clock: clock)
    model.run { _ in
      .concat(.just(10), .timer(every: .seconds(1), 1).scoped(id: 0) { (child: Int?) in child })
    } then: {
      $0 = ($0 ?? 0) + $1
    }
    await clock.advance(by: .seconds(2))
    #expect(model.state == 12)
    model.setState { $0 = nil }
    model.setState { $0 = 0 }
    await clock.advance(by: .seconds(2))
    #expect(model.state == 0)
    model.run { _ in
      .concat(.just(nil), .just(1), .just(2).scoped(id: 0) { (child: Int?) in child })
    } then: {
      $0 = $1
    }
    await model.settled()
    #expect(model.state == 2)
  }

  @Test func scopesNestAndGoWithTheirParent() async {
    var seen: [Int] = []
    let reading = Effect<Parent.Mutation>.run(reading: Int.self) { send, ticks in
      seen.append(ticks())
      try? await send.sleep(for: .seconds(9))
      seen.append(ticks())
    }
    edit { $0.detail?.ticks = 7 }
    store.send(.run(inDetail(reading.scoped(id: 0) { (watch: Watch) in watch.ticks })))
    await clock.advance()
    edit { $0.detail = nil }
    edit { $0.detail = Watch(id: 3) }
    await clock.advance()
    #expect(seen == [7, 7])
  }

  @Test func aScopeWithNoWorkIsForgotten() async {
    var lookups = 0
    store.send(
      .run(
        .sleep(for: .seconds(1)).scoped(id: 0) { (board: Board) in
          lookups += 1
          return board.detail
        }))
    await clock.advance(by: .seconds(1))
    let before = lookups
    edit { _ in }
    #expect(before > 0 && lookups == before)
  }

  @Test func aScopeThatIsGivenABoolEndsWhenThatIsFalse() async {
    struct Remove: FlowAction {}
    let maker: any BoolScoping = DeprecatedScoping()
    let ticks = ObservedValue(0)
    let timer = Effect.timer(every: .seconds(1), ()).map { ticks.set(ticks.state + 1) }
    let flows = Store(true, clock: clock) {
      Flow<Bool, Tick>(Tick.self).effect { _, _ in
        maker.scope(timer)
      } then: { _, _ in
      }
      Flow<Bool, Remove>(Remove.self).reduce { $0 = false }
    }
    let scopedFlow = Store(true, clock: clock) {
      maker.scope(
        Flow<Bool, Tick>(Tick.self).effect { _, _ in
          timer
        } then: { _, _ in
        })
      Flow<Bool, Remove>(Remove.self).reduce { $0 = false }
    }
    for store in [flows, scopedFlow] { store.send(Tick()) }
    await clock.advance(by: .seconds(1))
    for store in [flows, scopedFlow] { store.send(Remove()) }
    await clock.advance(by: .seconds(3))
    #expect(ticks.state == 2)
  }

  enum Other { struct Board {} }

  @Test func typesOfOneNameAreReportedInFull() async {
    let reports = await reports {
      store.send(.run(.just(log("never")).scoped(id: 0) { (board: Other.Board) in board }))
    }
    #expect(
      reports.first?.problem.contains("Other.Board, but is inside ChairliftStateTests.") == true)
  }

  @Test func theWrongStateTypeAndAChildsTransformAreReported() async {
    struct Paced: Reactor {
      let initialState = Watch(id: 0)
      func transform(action: Effect<Int>) -> Effect<Int> { action.delay(for: .seconds(1)) }
      func reduce(_ watch: inout Watch, _ step: Int) {}
    }
    let reports = await reports {
      store.send(.run(.just(log("never")).scoped(id: 0) { (number: Int) in number }))
      _ = Paced().mutate(1, ifPresent: \.detail, in: store.state)
    }
    #expect(store.state.log == [])
    #expect(reports.first?.problem == "A scope looks for its child in Int, but is inside Board.")
    #if DEBUG
    #expect(reports.count == 2 && reports[1].problem.hasPrefix("Paced has a transform"))
    #endif
  }

  @Test func eachRunOfAScopedFlowBelongsToItsRow() async {
    struct Sync: FlowAction { let id: Int }
    struct Remove: FlowAction {}
    let store = Store(Board(), clock: clock) {
      Flow<Board, Sync>(Sync.self)
        .effect { _, sync in
          .just(sync.id).delay(for: .seconds(1))
        } then: {
          $0.log.append("\($1)")
        }
        .finally { $0.detail?.ticks += 1 }
        .cancellable(id: "sync")
        .scoped(id: \.id) { board, sync in board.rows.first { $0.id == sync.id } }
      Flow<Board, Remove>(Remove.self).reduce { $0.rows.removeFirst() }
    }
    for id in [1, 2, 2] { store.send(Sync(id: id)) }
    await clock.advance(by: .seconds(1))
    for id in [1, 2] { store.send(Sync(id: id)) }
    store.send(Remove())
    await clock.advance(by: .seconds(1))
    #expect(store.state.log == ["1", "2", "2"] && store.state.detail?.ticks == 5)
  }

  @Test func aViewModelsEffectsCanBeScoped() async {
    let model = ViewModel([1: 0, 2: 0], clock: clock)
    for id in [1, 2] {
      model.run { _ in
        .timer(every: .seconds(1), id).cancellable(id: "timer").scoped(id: id) {
          (rows: [Int: Int]) in rows[id]
        }
      } then: {
        $0[$1, default: 100] += 1
      }
    }
    await clock.advance(by: .seconds(1))
    model.setState { $0[1] = nil }
    await clock.advance(by: .seconds(2))
    #expect(model.state == [2: 3])
  }

  // MARK: Stores for children

  @Test func aStoreForAChildThatHasGoneKeepsItsLastStateAndStaysGone() throws {
    let detail = try #require(store.scope(ifPresent: \.detail, action: Parent.Action.detail))
    var seen: [[String]] = []
    let token = detail.subscribe { seen.append($0.notes) }
    detail.send(.lap)
    edit { $0.detail = nil }
    #expect(store.scope(ifPresent: \.detail, action: Parent.Action.detail) == nil)
    edit { $0.detail = Watch(id: 1) }
    detail.send(.lap)
    detail.scope(state: \.ticks) { (action: Stopwatch.Action) in action }.send(.lap)
    #expect(seen == [[], ["lap"]])
    #expect(detail.state.notes == ["lap"] && store.state.detail == Watch(id: 1))
    token.cancel()
  }

  @Test func anActionThatWasQueuedForAChildIsDroppedWithIt() throws {
    let detail = try #require(store.scope(ifPresent: \.detail, action: Parent.Action.detail))
    let token = store.subscribe { if $0.log == ["go"], $0.detail?.id == 1 { detail.send(.lap) } }
    store.send(.run(.concat(.just(log("go")), .just(.edit { $0.detail = Watch(id: 2) }))))
    #expect(store.state.detail == Watch(id: 2) && detail.state.id == 1)
    token.cancel()
  }

  @Test(arguments: [true, false]) func aChildsThunksEndWithIt(closes: Bool) async throws {
    let detail = try #require(store.scope(ifPresent: \.detail, action: Parent.Action.detail))
    let task = detail.run(
      Thunk { store in
        store.run(.just(.lap).debounce(id: 0, for: .seconds(1)))
        return store.task { (try? await store.sleep(for: .seconds(1))) == nil }
      })
    if closes { detail.close() } else { edit { $0.detail = nil } }
    #expect(store.runningEffects.isEmpty)
    #expect(await task.value)
    store.send(.row(1, .lap))
    #expect(store.state.rows[0].notes == ["lap"])
  }

  @Test func storesForOneChildShareTheirThunksIDs() async {
    for _ in 0..<3 {
      store.scope(ifPresent: \.detail, action: Parent.Action.detail)?
        .run(Thunk { $0.run(.just(.report).debounce(id: 0, for: .seconds(1))) })
    }
    await clock.advance(by: .seconds(9))
    #expect(store.state.detail?.notes.count == 1)
  }

  @Test func releasedSpellingsKeepTheirMeaning() {
    struct Quote { var (close, volume) = (1.5, Int?.none) }
    let store = Store(Quote()) { (_: inout Quote, _: Int) in }
    let volume = store.scope {
      $0.volume
    } action: { (step: Int) in
      step
    }
    #expect(volume.state == nil && "\(store.close)" == "1.5")
  }

  // MARK: Closing

  @Test(arguments: [true, false]) func closingDeliversAThunksFinally(closesChild: Bool) {
    let root = adder()
    let store = closesChild ? root.scope(state: { $0 }, action: { (step: Int) in step }) : root
    store.run(Thunk { $0.run(.concat(.just(1), .sleep(for: .seconds(9))).finally(10)) })
    store.close()
    store.send(100)
    #expect(root.state == 11)
  }

  @Test func closingCancelsWorkDeliversFinallyAndDropsActions() async {
    let reports = await reports {
      store.send(.row(1, .start))
      store.send(.row(2, .report))
      store.close()
      #expect(store.runningEffects.isEmpty)
      store.send(.row(2, .lap))
      let task = store.run(Thunk { $0.task { Task.isCancelled } })
      #expect(await task.value)
      await clock.advance(by: .seconds(5))
    }
    #expect(store.state.rows == [Watch(id: 1, notes: ["off"]), Watch(id: 2)])
    #expect(reports.isEmpty)
  }

  @Test func aSubscriberMayCloseItsStoreInTheMiddleOfAnEffect() async {
    let reports = await reports {
      let store = Store(ModelTests.Player(hasTransforms: true))
      let token = store.subscribeToChanges { _, _ in
        store.send(.just("queued"))
        store.close()
      }
      store.send(.concat(.just("a"), .just("b")).finally("off"))
      #expect(store.state.log == ["a", "off"])
      token.cancel()
    }
    #expect(reports.isEmpty)
  }

  @Test func aClosedViewModelStopsLoadingAndDropsWrites() async {
    final class Sheet: ViewModel<Int> {
      func close() { setState { $0 = -1 } }
    }
    let (model, sheet) = (ViewModel(Async<Int>.notStarted, clock: clock), Sheet(0))
    model.load(\.self) { 1 }
    model.close()
    model.setState { $0 = .success(2) }
    model.load(\.self) { 3 }
    sheet.close()
    await model.settled()
    await sheet.settled()
    #expect(model.state == .notStarted && sheet.state == -1)
  }
}

private struct Tick: FlowAction {}

/// Through a protocol, a test can call what is deprecated with no warning.
@MainActor
private protocol BoolScoping {
  func scope(_ effect: Effect<Void>) -> Effect<Void>
  func scope(_ flow: Flow<Bool, Tick>) -> Flow<Bool, Tick>
}

private struct DeprecatedScoping: BoolScoping {
  @available(*, deprecated)
  func scope(_ effect: Effect<Void>) -> Effect<Void> {
    effect.scoped(id: 0) { (isPresent: Bool) in isPresent }
  }

  @available(*, deprecated)
  func scope(_ flow: Flow<Bool, Tick>) -> Flow<Bool, Tick> {
    flow.scoped(id: { _ in 0 }, { isPresent, _ in isPresent })
  }
}
