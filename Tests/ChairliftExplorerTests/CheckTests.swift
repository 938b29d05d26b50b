import Chairlift
import ChairliftTesting
import Observation
import TestSupport
import Testing

@MainActor
struct CheckTests {
  /// The finding, which must be the only one there is.
  func finding(of check: Explorer.Checks, in app: @escaping Explorer.SetUp) async -> Explorer
    .Finding?
  {
    #expect(await Explorer(runs: 3, skipping: check).explore(app)?.description == nil)
    return await Explorer().explore(app)
  }

  func expectSound(_ app: @escaping Explorer.SetUp, at location: SourceLocation = #_sourceLocation)
    async
  {
    #expect(await Explorer(runs: 4).explore(app)?.description == nil, sourceLocation: location)
  }

  // MARK: Reports

  struct Failing: Reactor {
    let initialState = 0
    func mutate(_ action: Void, state: Int) -> Effect<Int> { .run { _ in throw Refusal() } }
    func reduce(_ state: inout Int, _ new: Int) { state = new }
  }

  @Test func aReportIsAFinding() async {
    let finding = await finding(of: .reports) { run in
      let store = Store(Failing(), clock: run.clock)
      return screen { Element.button("Load") { store.send(()) } }
    }
    #expect(calls(finding) == [#"tap("Load")"#])
    #expect(finding?.problem.contains("nothing caught the error: Refusal()") == true)
  }

  @Test func anErrorInTheSetUpOrAnInvariantIsAFinding() async {
    #expect(
      await Explorer().explore { _ in throw Refusal() }?.problem == "The set-up threw: Refusal()")
    let finding = await Explorer().explore { run in
      run.invariant("readable") { throw Refusal() }
      return screen {}
    }
    #expect(finding?.problem == "The invariant \"readable\" threw: Refusal()")
  }

  @Test func anInvariantIsCheckedInTheMiddleOfAWait() async {
    await withKnownIssue {
      await Explorer().replay { run in
        let store = editable(false, run)
        run.invariant("never") { !store.state }
        return screen {
          Element.text("Row").task {
            for _ in 0..<2 where (try? await run.clock.sleep(for: .seconds(1))) != nil {
              store.send { $0.toggle() }
            }
          }
        }
      } steps: { user in
        await user.wait(for: .seconds(9))
      }
    } matching: {
      "\($0)".contains("\"never\" does not hold")
    }
  }

  @Test func anInvariantWaitsForTheEndOfADrag() async {
    await Explorer().replay { run in
      let store = editable([1, 2], run)
      run.addStep("a row arrives", when: { run.app.list.isDragging }) {
        store.send { $0.append(3) }
      }
      run.invariant("all shown") { run.app.list.visibleText.count == store.state.count }
      return Screen("Rows") {
        ListSection(id: 0, items: store.state, itemID: \.self) { Element.text("\($0)") }.onMove(
          of: Int.self
        ) { _ in }
      }
    } steps: { user in
      await user.act { try $0.list.beginDrag("1") }
      await user.takeStep("a row arrives")
    }
  }

  // MARK: Spinners

  @Test(arguments: ["spinner", "button", "refresh"]) func anEndlessWaitIsAFinding(kind: String)
    async
  {
    let finding = await finding(of: .spinners) { run in
      let store = editable(false, run)
      return Screen("Load") {
        ListSection(id: 0) {
          if kind == "button" { Element.button("Load") { await store.wait { $0 } } }
          if kind == "spinner" { Element.button("Load") { store.send { $0 = true } } }
          if store.state { Element.spinner }
        }
        if kind == "refresh" { ListOption.onRefresh { await store.wait { $0 } } }
      }
    }
    #expect(finding?.steps.count == 1 && finding?.problem.contains("never ends") == true)
  }

  @Test func aSpinnerIsEndlessThoughATimerGoesOn() async {
    let finding = await Explorer(steps: 1).explore { run in
      screen {
        Element.spinner.task { while (try? await run.clock.sleep(for: .seconds(20))) != nil {} }
      }
    }
    #expect(finding?.steps.count == 0 && finding?.problem.contains("never ends") == true)
  }

  @Test(arguments: [false, true]) func workThatNeverRestsIsAFinding(ignoresCancellation: Bool) async
  {
    await withKnownIssue {
      await Explorer().replay { run in
        let clock: any Clock<Duration> = run.clock
        return screen {
          Element.text("Row").task {
            while ignoresCancellation || !Task.isCancelled {
              try? await clock.sleep(for: .seconds(ignoresCancellation ? 1 : 0))
            }
          }
        }
      } steps: { _ in
      }
    } matching: {
      "\($0)".contains("never comes to rest")
    }
  }

  @Test func aButtonMayWaitForTheAnswerToADialog() async {
    await expectSound { run in
      let store = editable(Routes<Int>(), run)
      let root = screen {
        Element.button("Ask") {
          store.send { $0.present(1) }
          await store.wait { $0.isEmpty }
        }
      }
      return Navigator(
        root: root, routes: { store.state }, onClose: { ids in store.send { $0.close(ids) } }
      ) { _ in Dialog("Sure?") }
    }
  }

  @Test func theLongestWaitLeavesTimeForMore() async {
    await Explorer().replay { run in
      screen { Element.button("Load") { try? await run.clock.sleep(for: .seconds(2)) } }
    } steps: { user in
      await user.wait(for: .seconds(Int64.max))
      await user.act { try $0.tap("Load") }
    }
  }

  @Test func workOfManyTicksIsNotEndless() async {
    await Explorer().replay { run in
      screen {
        Element.button("Export") {
          for _ in 0..<2100 { try? await run.clock.sleep(for: .milliseconds(16)) }
        }
      }
    } steps: { user in
      await user.act { try $0.tap("Export") }
    }
  }

  @Test func slowWorkIsNotEndless() async {
    await expectSound { run in
      screen {
        Element.button("Upload") {
          for _ in 0..<4 { try? await run.clock.sleep(for: .seconds(100)) }
        }
      }
    }
  }

  // MARK: Stale rows

  final class Plain {
    var count = 0
  }

  struct Cell: NativeView {
    let text: String
    var kind: AnyHashable { 0 }
    var fallback: Element { .text(text) }
  }

  @Test(arguments: ["text", "rows", "title", "accessory", "native", "command", "selection"])
  func whatDiffersFromAFreshRenderIsAFinding(part: String) async {
    let finding = await finding(of: .staleRows) { run in
      let (plain, store) = (Plain(), editable(0, run))
      return Screen("Stale") {
        ListSection(id: 0) {
          Element.button("Add") {
            if part == "native" { store.send { $0 += 1 } } else { plain.count += 1 }
          }
          Element.text(part == "text" ? "\(plain.count)" : "")
            .accessory(.detail(part == "accessory" ? "\(plain.count)" : ""))
            .swipeActions { RowAction(part == "command" ? "\(plain.count)" : "") {} }
          if part == "rows", plain.count > 0 { Element.text("More") }
          Cell(text: "\(store.state)").reconfigure(when: true)
        }
        ListSection(id: 1, items: [1], itemID: \.self) { Element.text("\($0)") }
          .selection(part == "selection" && plain.count > 0 ? [1] : Set<Int>()) { _ in }
        if part == "title" { ListOption.title("\(plain.count)") }
      }
    }
    #expect(calls(finding) == [#"tap("Add")"#] && finding?.problem.contains("fresh render") == true)
    if part == "text" || part == "native" {
      #expect(
        finding?.problem.hasPrefix(#"The row "0" differs from a fresh render, which is "1"."#)
          == true)
    }
  }

  @Test func inputThatWaitsForTheStateIsNotStale() async {
    await expectSound { run in
      let store = editable((text: "", chosen: Set<Int>()), run)
      @MainActor func later(_ edit: @escaping Edit<(text: String, chosen: Set<Int>)>) {
        Task {
          try await run.clock.sleep(for: .seconds(3))
          store.send(edit)
        }
      }
      return Screen("Slow") {
        ListSection(id: 0) {
          Element.textField("Text", text: store.state.text) { text in later { $0.text = text } }
        }
        ListSection(id: 1, items: [1, 2], itemID: \.self) { Element.text("\($0)") }
          .selection(store.state.chosen) { ids in later { $0.chosen = ids } }
      }
    }
  }

  // MARK: Leaks

  @MainActor final class Holder {
    var held: [Any] = []
  }

  @Test(arguments: [
    ("store", "`Store<Int, "), ("model", "`ViewModel<Int>`"), ("token", "`SubscriptionToken`"),
    ("screen", "`Screen`"), ("owned", "`Holder`"),
  ])
  func whatAClosedScreenLeavesIsAFinding(kind: String, type: String) async {
    let finding = await finding(of: .leaks) { run in
      let value = ObservedValue(0)
      return stack(run) { title in
        let holder = Holder()
        let detail = screen(title) {}
        switch kind {
        case "store": holder.held = [holder, editable(0, run)]
        case "model": holder.held = [holder, ViewModel(0)]
        case "token": holder.held = [value.subscribe { _ in _ = holder }]
        case "screen": holder.held = [holder, detail]
        default: holder.held = [holder]
        }
        return kind == "owned" ? detail.owning(holder) : detail
      }
    }
    #expect(
      finding?.problem.contains("the route `Detail` closes, this is not freed: \(type)") == true)
    #expect(calls(finding) == [#"tap("Detail")"#])
  }

  @Test func whatAParentKeepsOfEachOpeningIsAFinding() async {
    let finding = await Explorer().explore { run in
      let parent = Holder()
      return stack(run) { title in
        parent.held.append(editable(0, run))
        return screen(title) {}
      }
    }
    #expect(calls(finding) == [#"tap("Detail")"#, "back()", #"tap("Detail")"#, "back()"])
  }

  @Test func aRouteWithAFreshIDThatHoldsTheRootIsAFinding() async {
    var lastID = 0
    let finding = await Explorer().explore { run in
      let store = editable(Routes<Int?>(), run)
      let root = screen {
        Element.button("New") {
          lastID += 1
          store.send { $0.push(lastID) }
        }
      }
      return Navigator(
        root: root, routes: { store.state }, onClose: { ids in store.send { $0.close(ids) } }
      ) { _ in
        let holder = Holder()
        let _ = holder.held.append([holder, store, ObservedValue(0)])
        screen {}
      }
    }
    #expect(calls(finding) == [#"tap("New")"#])
    #expect(
      finding?.problem.contains("`Optional(…)` closes, this is not freed: `ObservedValue<Int>`.")
        == true)
  }

  @Test func aLoneScreenIsClosedToo() async {
    let finding = await Explorer(runs: 1).explore { run in
      let holder = Holder()
      holder.held = [holder, editable(0, run)]
      return screen {}
    }
    #expect(
      finding?.steps.count == 0 && finding?.problem.hasPrefix("Each time the screen closes") == true
    )
  }

  @Test func cachesSingletonsAndLateRepliesAreNoLeaks() async {
    let service = Holder()
    var singleton: ObservedValue<Int>?
    var sharedCache: [String: ObservedValue<Bool>] = [:]
    var newest: ObservedValue<String>?
    await expectSound { run in
      var cache: [String: ObservedValue<Int>] = [:]
      return stack(run, routes: ["One", "Two"]) { title in
        cache[title] = cache[title] ?? ObservedValue(0)
        sharedCache[title] = sharedCache[title] ?? ObservedValue(true)
        singleton = singleton ?? ObservedValue(0)
        newest = ObservedValue(newest?.state ?? title)
        let store = editable(0, run)
        Task {
          try await run.clock.sleep(for: .seconds(200))
          store.send { $0 = 1 }
        }
        return screen(title) {}.owning(service)
      }
    }
  }

  @Test func routesThatPrintAlikeMayEachBeCached() async {
    struct Document: Hashable, CustomStringConvertible {
      let name: String
      let description = "a document"
    }
    await expectSound { run in
      let store = editable(Routes<Document>(), run)
      var cache: [Document: ObservedValue<Int>] = [:]
      let root = screen {
        for name in ["A", "B"] {
          Element.button(name) { store.send { $0.push(Document(name: name)) } }
        }
      }
      return Navigator(root: root) {
        store.state
      } onClose: { ids in
        store.send { $0.close(ids) }
      } destination: { document in
        let _ = cache.updateValue(cache[document] ?? ObservedValue(0), forKey: document)
        screen {}
      }
    }
  }

  @Test func timersThatAreDueTogetherFireBeforeAnyCheck() async {
    await expectSound { run in
      let store = editable(0, run)
      for _ in 0..<2 {
        store.run(Thunk { $0.run(.concat(.sleep(for: .seconds(2)), .just { $0 += 1 })) })
      }
      run.invariant("even") { store.state % 2 == 0 }
      return screen {}
    }
  }

  @Test func aWholeAppMayKeepItsRootForEver() async {
    await expectSound { run in
      let holder = Holder()
      holder.held = [holder, editable(0, run)]
      return stack(run) { screen($0) {} }
    }
  }
}
