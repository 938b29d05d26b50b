import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct FlowTests {
  struct Shelf: Equatable, Changeable {
    var items: [String] = []
    var count = 0
    var isLoading = false
    var notes: [String] = []
    var total = Async<Int>.notStarted
  }
  struct Add: FlowAction { let item: String }
  struct Load: FlowAction { let page: Int }

  let gate = Gate()

  func fetch(_ page: Int) async throws -> [String] {
    await gate.wait()
    guard page > 0 else { throw TestError() }
    return ["page \(page)"]
  }

  @Test func stepsOfEveryShapeMakeOneMutation() {
    func add(_ shelf: inout Shelf, _ action: Add) { shelf.items.append(action.item) }
    let store = Store(Shelf()) {
      Flow(Add.self)
        .reduce(add)
        .reduce { shelf, action in shelf.copy { $0.items.append(action.item + "!") } }
        .reduce { $0.count = $0.items.count }
        .reduce { $0.copy { $0.count *= 10 } }
    }
    var seen: [Shelf] = []
    let token = store.subscribeToChanges { seen.append($1) }
    store.send(Add(item: "a"))
    #expect(seen == [Shelf(items: ["a", "a!"], count: 20)])
    token.cancel()
  }

  @Test(arguments: [true, false]) func flowsCanBeGroupedAndConditional(counts: Bool) {
    @ArrayBuilder<FlowRule<Shelf>> func adding() -> [FlowRule<Shelf>] {
      Flow(Add.self).reduce { $0.items.append($1.item) }
      for note in ["x", "y"] { FlowRule.afterEach { shelf, _ in shelf.notes.append(note) } }
    }
    let store = Store(Shelf()) {
      adding()
      if counts { FlowRule.afterEach { shelf, _ in shelf.count += 1 } }
    }
    store.send(Add(item: "a"))
    #expect(store.state == Shelf(items: ["a"], count: counts ? 1 : 0, notes: ["x", "y"]))
  }

  @Test func concurrentFlowsLoseNoUpdateAndAnErrorStopsItsChain() async {
    let store = Store(Shelf()) {
      Flow(Add.self).reduce { $0.items.append($1.item) }
      Flow(Load.self)
        .reduce { $0.isLoading = true }
        .run { _, action in
          try await fetch(action.page)
        } then: {
          $0.items += $1
        }
        .reduce { $0.count += 1 }
        .catch { shelf, _, action in shelf.notes.append("page \(action.page) failed") }
        .finally { $0.isLoading = false }
    }
    for page in 0...2 { store.send(Load(page: page)) }
    store.send(Add(item: "tap"))
    #expect(store.state.isLoading)
    gate.open()
    await store.settled()
    #expect(store.state.items.sorted() == ["page 1", "page 2", "tap"])
    #expect(store.state.count == 2)
    #expect(store.state.notes == ["page 0 failed"])
    #expect(!store.state.isLoading)
  }

  @Test func aDetachedStepHoldsNothingUp() async {
    let store = Store(Shelf()) {
      Flow(Load.self)
        .run(detached: true) { _, action in
          try await fetch(action.page)
        } then: {
          $0.items += $1
        }
        .reduce { $0.count += 1 }
        .catch { shelf, _ in shelf.notes.append("failed") }
        .finally { $0.count += 10 }
    }
    store.send(Load(page: 1))
    store.send(Load(page: 0))
    #expect(store.state == Shelf(count: 22))
    gate.open()
    await store.settled()
    #expect(store.state == Shelf(items: ["page 1"], count: 22, notes: ["failed"]))
  }

  @Test func hooksReplaceVetoAndFollowUp() {
    let store = Store(Shelf()) {
      FlowRule.beforeEach { _, action in action is Load ? Add(item: "replaced") : action }
      FlowRule.beforeEach { shelf, action in shelf.items.count < 2 ? action : nil }
      FlowRule.afterEach { shelf, _ in shelf.notes.append("after \(shelf.items.count)") }
      Flow(Add.self).reduce { $0.items.append($1.item) }.send { _, _ in Add(item: "follow-up") }
    }
    store.send(Load(page: 1))
    #expect(store.state == Shelf(items: ["replaced", "follow-up"], notes: ["after 1", "after 2"]))
  }

  @Test func aThrowingStepReachesTheStoresHandlerWithItsAction() async {
    let store = Store(Shelf()) {
      FlowRule.onError { shelf, _, action in shelf.notes.append("\(action)") }
      Flow(Add.self).reduce { $0.count = 1 }.reduce { (_: inout Shelf) in throw TestError() }
        .reduce { $0.count = 2 }.send { _, _ in Add(item: "never") }
      Flow(Load.self)
        .effect { _, _ in
          .concat(.just(1), .just(2), .sleep(for: .seconds(999)))
        } then: {
          $0.count += $1
          throw TestError()
        }
    }
    store.send(Add(item: "a"))
    store.send(Load(page: 1))
    await store.settled()
    #expect(store.state == Shelf(count: 2, notes: [#"Add(item: "a")"#, "Load(page: 1)"]))
  }

  @Test func aNewerRunCancelsTheOlderAndItsFinallyComesFirst() async {
    let store = Store(Shelf()) {
      Flow(Add.self).cancel(id: "load")
      Flow(Load.self)
        .reduce { $0.isLoading = true }
        .run { _, action in
          try await fetch(action.page)
        } then: {
          $0.items += $1
        }
        .finally { $0.isLoading = false }
        .cancellable(id: "load")
    }
    store.send(Load(page: 1))
    store.send(Add(item: ""))
    #expect(!store.state.isLoading)
    store.send(Load(page: 2))
    store.send(Load(page: 3))
    #expect(store.state.isLoading)
    gate.open()
    await store.settled()
    #expect(store.state == Shelf(items: ["page 3"]))
  }

  @Test func loadDrivesAnAsyncField() async {
    let store = Store(Shelf()) { Flow(Load.self).load(\.total) { $0.page } }
    store.send(Load(page: 4))
    #expect(store.state.total == .loading(previous: nil))
    await store.settled()
    #expect(store.state.total == .success(4))
  }

  @Test(arguments: [true, false]) func aLoadThatGivesNothingKeepsALaterEdit(cancels: Bool) async {
    let store = Store(Shelf(total: .success(1))) {
      Flow(Load.self).load(\.total) { try await fetch($0.page).count }.cancellable(id: "load")
      Flow(Add.self).reduce { $0.total = .loading(previous: 2) }.cancel(id: cancels ? "load" : "")
    }
    store.send(Load(page: 0))
    store.send(Add(item: ""))
    gate.open()
    await store.settled()
    #expect(store.state.total == (cancels ? .success(2) : .failure(TestError(), previous: 2)))
  }

  @Test func aSecondCatchIsReported() async {
    let reports = await reports {
      _ = Flow<Shelf, Add>(Add.self).catch { _, _ in }.catch { _, _ in }
    }
    #expect(
      reports.map(\.problem) == [
        "The flow for Add has two `catch` steps, and only the last one runs."
      ])
  }

  @Test func misuseAndUncaughtErrorsAreReported() async {
    let reports = await reports {
      let store = Store(Shelf()) {
        Flow(Add.self).reduce { (_: inout Shelf) in throw TestError() }
        Flow(Add.self)
      }
      store.send(Load(page: 1))
      store.send(Add(item: "a"))
    }
    #expect(
      reports.map(\.problem) == [
        "There are two flows for Add, and this second one is ignored.",
        "Load was sent, but this store has no flow for it.",
        #"The flow for Add(item: "a") failed and nothing caught the error: TestError()."#,
      ])
    #expect(reports.dropFirst().first?.remedy == "Add `Flow(Load.self)` to the store.")
  }

  @Test func aFlowInFlightDoesNotKeepItsStoreAlive() async {
    var store: FlowStore<Shelf>? = Store(Shelf()) {
      Flow(Load.self).run { _, _ in
        gate.open()
        try? await Task.sleep(for: .seconds(999))
        await gate.wait()
      }
    }
    weak let released = store
    store?.send(Load(page: 1))
    await gate.wait()
    store = nil
    #expect(released == nil)
    await gate.waitForArrivals(2)
  }

  @Test func aRunReplacedByALaterStepDoesNotClearTheNewSpinner() async {
    let store = Store(Shelf()) {
      Flow(Load.self).reduce { $0.count += 1 }.load(\.total) { 7 }.run { await gate.wait() }.finally
      { $0.count -= 1 }
    }
    store.send(Load(page: 1))
    store.send(Load(page: 2))
    #expect(store.state.count == 2)
    gate.open()
    await store.settled()
    #expect(store.state == Shelf(count: 0, total: .success(7)))
  }

  @Test func aLoadWhoseFlowIsReplacedStopsLoading() {
    let store = Store(Shelf()) {
      Flow(Load.self).load(\.total) { $0.page }.cancellable(id: "x")
      Flow(Add.self).cancellable(id: "x")
    }
    store.send(Load(page: 1))
    store.send(Add(item: ""))
    #expect(store.state.total == .notStarted)
  }
}
