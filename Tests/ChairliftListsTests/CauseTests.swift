import Chairlift
import ChairliftTesting
import TestSupport
import Testing

/// Which work holds an edit or a drop on screen.
@MainActor
struct CauseTests {
  struct Form {
    var text = "a"
    var rows = [1, 2, 3]
    var isSaving = false
  }
  typealias Edit = (inout Form) -> Void

  struct Editor: Reactor {
    let initialState = Form()
    func mutate(_ effect: Effect<Edit>, state: Form) -> Effect<Edit> { effect }
    func reduce(_ form: inout Form, _ edit: Edit) { edit(&form) }
  }

  let clock = TestClock()
  let store: StoreOf<Editor>
  /// The screen never reads it.
  let analytics: StoreOf<Editor>
  let slowWork = Effect<Edit>.sleep(for: .seconds(5))

  init() {
    (store, analytics) = (Store(Editor(), clock: clock), Store(Editor(), clock: clock))
  }

  /// Types "b" after "a", and returns what the field shows at once, and after 2 and 6 seconds.
  func shownAfterTyping(onChange: @escaping (String) -> Void) async throws -> [String] {
    let list = HeadlessList(clock: clock) { [store] in
      ListSection(id: 0) { Element.textField("F", text: store.state.text, onChange: onChange) }
    }
    try list.type("b", into: "F")
    var shown: [String] = []
    for pause in [0, 2, 4] {
      await clock.advance(by: .seconds(pause))
      shown.append(String(list.text[0].dropFirst(2)))
    }
    return shown
  }

  @Test func theStoresOwnWorkHoldsAnEditFromOneJobToTheNext() async throws {
    let second = Effect.just(4).flatMap { Effect<Edit>.sleep(for: .seconds($0)) }
    let work = Effect.concat(.sleep(for: .seconds(1)), second)
    #expect(try await shownAfterTyping { _ in store.send(work) } == ["ab", "ab", "a"])
  }

  @Test func aLongLivedEffectDoesNot() async throws {
    let listening = Effect<Edit>.merge(slowWork, .run { try await $0.sleep(for: .seconds(9)) })
    #expect(
      try await shownAfterTyping { _ in store.send(listening.longLived()) } == ["a", "a", "a"])
    let shown = try await shownAfterTyping { _ in
      store.run(Thunk { $0.run(.sleep(for: .seconds(9)).longLived()) })
      store.send(.none)
    }
    #expect(shown == ["a", "a", "a"])
  }

  @Test func norDoesCancelledWorkThatCarriesOn() async throws {
    let gate = Gate()
    let careless = Effect<Edit>.run { _ in await gate.wait() }.cancellable(id: 0)
    let work = Effect.merge(careless, .concat(.sleep(for: .seconds(1)), .cancel(id: 0)))
    #expect(try await shownAfterTyping { _ in store.send(work) } == ["ab", "a", "a"])
    gate.open()
  }

  @Test(arguments: [true, false]) func anotherStoreNeitherAnswersNorHolds(alsoSends: Bool)
    async throws
  {
    let shown = try await shownAfterTyping { _ in
      analytics.send(slowWork)
      if alsoSends { store.send(.none) }
    }
    #expect(shown == [alsoSends ? "a" : "ab", "a", "a"])
  }

  @Test(arguments: [true, false]) func unlessASubscriberMayPassItsAnswerOn(alsoSends: Bool)
    async throws
  {
    let token = analytics.subscribeToChanges { _, new in store.send(.just { $0 = new }) }
    let shown = try await shownAfterTyping { text in
      analytics.send(.concat(slowWork, .just { $0.text = text.uppercased() }))
      if alsoSends { store.send(.none) }
    }
    #expect(shown == ["ab", "ab", "AB"])
    token.cancel()
  }

  @Test func aThunksWorkFollowsTheSameRules() async throws {
    let gate = Gate()
    let unread = try await shownAfterTyping { _ in
      analytics.run(Thunk { $0.task { await gate.wait() } })
      store.send(.none)
    }
    let longLived = try await shownAfterTyping { _ in
      store.run(
        Thunk { context in
          context.send(.none)
          context.run(
            .run { _ in
              await gate.wait()
              _ = context.state
            }.longLived())
        })
    }
    let own = try await shownAfterTyping { _ in
      store.run(Thunk { context in _ = context.task { try await context.sleep(for: .seconds(5)) } })
    }
    #expect([unread, longLived, own] == [["a", "a", "a"], ["a", "a", "a"], ["ab", "ab", "a"]])
    gate.open()
  }

  @Test func aThunksContextHoldsAnEditWhileItIsKept() async throws {
    var kept: [Any] = []
    let shown = try await shownAfterTyping { _ in
      store.run(
        Thunk { context in
          context.run(.cancel(id: 0))
          kept.append(context)
        })
    }
    #expect(shown == ["ab", "ab", "ab"] && kept.count == 1)
  }

  @Test func anotherStoreCannotAnswer() async throws {
    let shown = try await shownAfterTyping { _ in
      analytics.send(.answerEdit)
      store.send(slowWork)
    }
    #expect(shown == ["ab", "ab", "a"])
  }

  @Test func aPacedStateHoldsTheEditsThatAreInIt() async throws {
    struct Throttled: Reactor {
      let initialState = ""
      func mutate(_ text: String?, state: String) -> Effect<String?> {
        .concat(.just(text), .answerEdit)
      }
      func reduce(_ state: inout String, _ text: String?) { state = text ?? state }
      func transform(state: Effect<String>) -> Effect<String> {
        state.throttleOutputs(for: .seconds(5))
      }
    }
    let store = Store(Throttled(), clock: clock)
    let list = HeadlessList(clock: clock) {
      ListSection(id: 0) { Element.textField("F", text: store.state, onChange: store.send) }
    }
    for key in ["a", "b", "c"] {
      try list.type(key, into: "F")
      store.send(nil)
      await clock.advance(by: .seconds(1))
    }
    await clock.advance(by: .seconds(5))
    #expect(store.state == "abc")
  }

  @Test func anEditOutlastsItsRowScrollingAway() throws {
    let list = HeadlessList(lines: 2, clock: clock) {
      ListSection(id: 0) {
        Element.toggle("T", isOn: store.state.isSaving) { _ in store.send(slowWork) }
      }
      numbers(0..<500)
    }
    try list.toggle("T")
    list.scroll(to: .bottom)
    store.send(.just { _ in })
    list.scroll(to: .top)
    #expect(list.text.first == "[x] T")
  }

  @Test func pagingDoesNotWaitForAnotherStore() async {
    var requests = 0
    let list = HeadlessList(clock: clock) {
      numbers(store.state.rows).onNearEnd {
        requests += 1
        analytics.send(slowWork)
        store.send(.sleep(for: .seconds(1)))
      }
    }
    await clock.advance(by: .seconds(2))
    #expect(requests == 3 && list.text.count == 3)
  }

  @Test func anEffectCanSayThatTheEditIsAnswered() async throws {
    let rejection = Effect.concat(.answerEdit, slowWork)
    #expect(try await shownAfterTyping { _ in store.send(rejection) } == ["a", "a", "a"])
    let later = Effect.concat(.sleep(for: .seconds(1)), .answerEdit, slowWork)
    #expect(try await shownAfterTyping { _ in store.send(later) } == ["ab", "a", "a"])
  }

  @Test func soCanAFlowAndAViewModelWhoseWritesLandFirst() async throws {
    struct Enter: FlowAction {}
    let flows = Store("a", clock: clock) {
      Flow<String, Enter>(Enter.self).answerEdit().effect { _, _ in
        slowWork
      } then: { _, _ in
      }
    }
    let model = ViewModel("a", clock: clock)
    let list = HeadlessList(clock: clock) {
      ListSection(id: 0) {
        Element.textField("F", text: flows.state) { _ in flows.send(Enter()) }
        Element.textField("M", text: model.state) { text in
          model.run({ _ in .concat(.just(text), .answerEdit, .sleep(for: .seconds(5))) }) { _, _ in
          }
        }
      }
    }
    for field in ["F", "M"] { try list.type("b", into: field) }
    #expect(list.visibleText == ["> a", "> ab"])
    await clock.advance()
    #expect(list.text == ["> a", "> a"])
  }

  @Test func aPendingEditAnswersEarlyOrHoldsForLong() async throws {
    let early = try await shownAfterTyping { _ in
      Task { try await clock.sleep(for: .seconds(5)) }
      PendingEdit().answer()
    }
    #expect(early == ["a", "a", "a"])

    var edit: PendingEdit?
    Task {
      try await clock.sleep(for: .seconds(4))
      edit?.answer()
    }
    #expect(try await shownAfterTyping { _ in edit = PendingEdit() } == ["ab", "ab", "a"])
  }

  func movableList(accepts: @escaping (RowMove<Int>) -> Bool) -> HeadlessList {
    HeadlessList(clock: clock) { [store] in
      numbers(store.state.rows).onMove(of: Int.self) { move in
        let answer: Edit = { if accepts(move) { move.apply(to: &$0.rows, itemID: \.self) } }
        store.send(.concat(.just { $0.isSaving = true }, slowWork, .just(answer)))
      }
    }
  }

  @Test(arguments: [true, false]) func aDropWaitsForItsEffectThroughOtherUpdates(
    isAccepted: Bool
  ) async throws {
    let list = movableList { _ in isAccepted }
    try list.move("1", toSection: 0, item: 1)
    #expect(list.text == ["2", "1", "3"])
    store.send(.just { $0.rows = [0, 1, 2, 3, 4] })
    #expect(list.text == ["0", "2", "1", "3", "4"])
    #expect(list.batches.flatMap(\.movedRows).isEmpty)
    await clock.advance(by: .seconds(5))
    #expect(list.text == (isAccepted ? ["0", "2", "1", "3", "4"] : ["0", "1", "2", "3", "4"]))
  }

  @Test func aDropOutlastsItsNeighboursAndAnEarlierRejection() async throws {
    let list = movableList { $0.before == nil }
    store.send(.just { $0.rows = [1, 2, 3, 4, 5] })
    try list.move("2", toSection: 0, item: 3)
    await clock.advance(by: .seconds(1))
    try list.move("2", toSection: 0, item: 4)
    store.send(.just { $0.rows = [1, 9, 2, 4, 5] })
    for pause in [0, 4, 1] {
      await clock.advance(by: .seconds(pause))
      #expect(list.text == ["1", "9", "4", "5", "2"])
    }
  }

  @Test func emptyStatesFollowADropThatIsBeingSaved() throws {
    let list = HeadlessList(clock: clock) {
      for (id, rows) in [("a", store.state.rows.prefix(1)), ("b", [])] {
        numbers(rows, id: id).emptyState { Element.text("no \(id)") }
          .onMove(of: Int.self) { _ in store.send(slowWork) }
      }
    }
    try list.move("1", toSection: 1, item: 0)
    #expect(list.text == ["no a", "1"])
  }

  @Test func dropsStackAndEachIsAnsweredByItself() async throws {
    let list = movableList { $0.id == 1 }
    try list.move("1", toSection: 0, item: 2)
    await clock.advance(by: .seconds(1))
    try list.move("3", toSection: 0, item: 0)
    #expect(list.text == ["3", "2", "1"])
    await clock.advance(by: .seconds(4))
    #expect(list.text == ["3", "2", "1"])
    await clock.advance(by: .seconds(1))
    #expect(list.text == ["2", "3", "1"])
  }

  @Test(arguments: [[2, 1, 3], [2, 3]]) func aStateThatMovesOrRemovesTheRowHasTheLastWord(
    rows: [Int]
  ) throws {
    let list = movableList { _ in false }
    try list.move("1", toSection: 0, item: 2)
    store.send(.just { $0.rows = rows })
    #expect(list.text == rows.map(String.init))
  }
}
