import Chairlift
import ChairliftTesting
import Testing

@MainActor
struct StepTests {
  func events(seed: Int = 1, runs: Int, isLogged: Bool, samples: [String] = []) async -> (
    events: [String], log: [String]
  ) {
    var (events, log): ([String], [String]) = ([], [])
    let explorer = Explorer(seed: seed, runs: runs, samples: samples)
    if isLogged { explorer.log = { log.append($0) } }
    let finding = await explorer.explore { EverythingApp($0) { events.append($0) }.navigator }
    #expect(finding?.description == nil)
    return (events, log)
  }

  /// A logged run finds each control by its printed name, and any other goes straight to it.
  @Test func itDoesAllThatAPersonCanAndPrintsJustThat() async {
    let direct = await events(runs: 24, isLogged: false, samples: ["my sample"]).events
    let (named, log) = await events(runs: 24, isLogged: true, samples: ["my sample"])
    #expect(named == direct)

    let kinds = Set(direct.map { String($0.prefix { $0 != " " }) })
    #expect(
      kinds == [
        "bar", "bar-menu", "button", "carousel", "choose", "closed", "deeper", "dialog", "leading",
        "menu", "move", "pick", "refresh", "scroll", "select", "slide", "step", "submit", "swipe",
        "tab", "text", "toggle",
      ])
    #expect(
      Set(direct).isSuperset(of: ["button 1", "button 2", "button 3", "text my sample", "bar twin"])
    )
    for call in [
      "onMatch(2)", "inRow:", "tapBarButton(\"Same\")", "select(\"\")", "resize(", "beginDrag(",
      "drop(", "beginBack()", "back()", "delete(", "chooseFromIndex(", "user.wait(", "user.hurry",
      "scroll(toSection:", "type(",
    ] {
      #expect(log.contains { $0.contains(call) }, "\(call)")
    }
  }

  @Test func anotherSeedDoesOtherThings() async {
    #expect(
      await events(runs: 1, isLogged: true).log != events(seed: 2, runs: 1, isLogged: true).log)
  }

  @Test func anExplorerDoesTheSameEachTimeItIsUsed() async {
    let explorer = Explorer(runs: 2)
    var reached: [[String: [String: Int]]] = []
    for _ in 0..<2 {
      _ = await explorer.explore { EverythingApp($0) { _ in }.navigator }
      reached.append(explorer.coverage.screens)
    }
    #expect(reached[0] == reached[1] && explorer.coverage.stepCount == 100)
  }

  @Test func itEntersOddTexts() async {
    var texts: Set<String> = []
    _ = await Explorer(runs: 8).explore { run in
      let store = editable("", run)
      return screen {
        Element.text("Zermatt is open")
        Element.textField("Text", text: store.state) { text in
          texts.insert(text)
          store.send { $0 = text }
        }
      }
    }
    #expect(texts.isSuperset(of: ["", " ", "👩‍👩‍👧", "\u{5E9}\u{5DC}\u{5D5}\u{5DD}", "Zermatt"]))
    #expect(texts.contains { $0.count > 300 } && texts.contains { $0.hasSuffix("に") })
    #expect(texts.contains { $0.unicodeScalars.contains("\u{301}") })
  }

  @Test func itFavoursWhatItHasNotTried() async {
    var taps = [Int](repeating: 0, count: 2)
    _ = await Explorer(runs: 1, steps: 100).explore { _ in
      Screen("List") {
        ListSection(id: 0, items: Array(0..<20), itemID: \.self) {
          Element.button("Like \($0)") { taps[0] += 1 }
        }
        ListOption.barButton("Rare") { taps[1] += 1 }
      }
    }
    #expect(taps[1] > taps[0] / 2)
  }

  @Test func aDoubleTapComesBeforeATaskStarts() async {
    let finding = await Explorer().explore { run in
      let store = editable(0, run)
      run.invariant("one order") { store.state <= 1 }
      return screen {
        Element.button("Order") { Task { store.send { $0 += 1 } } }.disabled(store.state > 0)
      }
    }
    #expect(
      finding?.steps == [
        #"await user.hurry { try $0.list.tap("Order") }"#,
        #"await user.act { try $0.list.tap("Order") }"#,
      ])
  }

  @Test func aReplayThatIsBarredDuringADragLetsGoAndIsStillChecked() async {
    var problem: String?
    await withKnownIssue {
      problem = await Explorer().replay { run in
        let store = editable(0, run)
        run.invariant("calm") { store.state == 0 }
        run.addStep("stir") { store.send { $0 += 1 } }
        return Screen("List") {
          ListSection(id: 0, items: [1, 2], itemID: \.self) { Element.text("\($0)") }
            .onMove(of: Int.self) { _ in }
          ListSection(id: 1) { Element.button("Pay") {}.disabled(true) }
        }
      } steps: { user in
        await user.act { try $0.list.beginDrag("1") }
        await user.takeStep("stir")
        await user.act { try $0.list.tap("Pay") }
      }
    }
    #expect(problem == #"The invariant "calm" does not hold."#)
  }

  @Test func aListGrowsThoughItsRowsCanBeDeleted() async {
    let finding = await Explorer().explore { run in
      let store = editable([Int](), run)
      run.invariant("short") { store.state.count < 12 }
      return Screen("List") {
        ListOption.barButton("Add") { store.send { $0.append(($0.last ?? 0) + 1) } }
        ListSection(id: 0, items: store.state, itemID: \.self) { item in
          Element.text("\(item)").swipeActions {
            RowAction("Delete") { store.send { $0.removeAll { $0 == item } } }
          }
        }
      }
    }
    #expect(finding?.steps.count == 12)
  }

  @Test func itGoesBackSeveralScreensOfOneTitle() async {
    let finding = await Explorer().explore { run in
      let store = editable(Routes<Int>(), run)
      var mostClosed = 0
      run.invariant("one at a time") { mostClosed < 2 }
      @MainActor func folder() -> Screen {
        screen { Element.button("Open") { store.send { $0.push(1) } } }
      }
      return Navigator(root: folder()) {
        store.state
      } onClose: { ids in
        mostClosed = max(mostClosed, ids.count)
        store.send { $0.close(ids) }
      } destination: { _ in
        folder()
      }
    }
    #expect(calls(finding) == [#"tap("Open")"#, #"tap("Open")"#, "back(screens: 2)"])
  }

  @Test func aControlIsExcludedWithItsRow() async {
    var taps: Set<String> = []
    _ = await Explorer(runs: 2).explore { run in
      run.exclude("Danger", "Up")
      return screen {
        TitleRow("Danger") { Element.button("Erase") { taps.insert("Erase") } }
        Element.hStack {
          for title in ["Up", "Down"] { Element.button(title) { taps.insert(title) } }
        }
      }
    }
    #expect(taps == ["Down"])
  }

  @Test func timePassesWhileTheTestsOwnCodeSleeps() async {
    var times: [Duration] = []
    await Explorer().replay { run in
      try await run.clock.sleep(for: .seconds(1))
      run.addStep("sleep") {
        try await (run.clock as any Clock<Duration>).sleep(for: .seconds(2))
        times.append(run.clock.now.offset)
      }
      run.addStep("advance") {
        try await run.clock.sleep(for: .seconds(1))
        await run.clock.advance(by: .seconds(4))
        times.append(run.clock.now.offset)
      }
      return screen {
        Element.text("Row").task { while (try? await run.clock.sleep(for: .seconds(1))) != nil {} }
      }
    } steps: { user in
      for name in ["sleep", "advance", "sleep"] { await user.takeStep(name) }
    }
    #expect(times == [.seconds(3), .seconds(8), .seconds(10)])
  }

  @Test func whatIsExcludedIsLeftAlone() async {
    var events: Set<String> = []
    let explorer = Explorer(runs: 8)
    _ = await explorer.explore { run in
      run.exclude("Delete", "Long", "refresh", "drag", "Form", "Deeper", "Yes")
      run.exclude { $0.hasPrefix("P") }
      return EverythingApp(run) { events.insert(String($0.prefix { $0 != " " })) }.navigator
    }
    #expect(
      events.subtracting(["tab"]) == [
        "bar", "bar-menu", "button", "choose", "closed", "menu", "select",
      ])
    #expect(Set(explorer.coverage.screens.keys) == ["Home", "Detail", "Sure?"])
  }

  @Test func aRunEndsIfEverythingIsExcluded() async {
    let explorer = Explorer(runs: 2)
    let finding = await explorer.explore { run in
      run.exclude { _ in true }
      return screen { Element.button("Tap") {} }
    }
    #expect(finding == nil && explorer.coverage.stepCount == 0)
  }

  @Test func itTakesTheTestsOwnStepsWhileTheyArePossible() async {
    let finding = await Explorer().explore { run in
      var (isArmed, isDown) = (false, false)
      run.addStep("the server fails", when: { isArmed }) { isDown = true }
      run.addStep("ask") { if isDown { throw Refusal() } }
      return screen { Element.button("Arm") { isArmed = true } }
    }
    #expect(
      calls(finding) == [#"tap("Arm")"#, #"takeStep("the server fails")"#, #"takeStep("ask")"#])
    #expect(finding?.problem == "The step \"ask\" threw: Refusal()")
  }

  @Test func aRelaunchClosesTheOldAppFirst() async {
    var events: [String] = []
    await Explorer().replay { run in
      @MainActor func launch() -> Screen {
        events.append("launch")
        return screen { Element.text("Hello") }.onClose { events.append("close") }
      }
      run.addStep("relaunch") { run.relaunch(launch) }
      return launch()
    } steps: { user in
      await user.takeStep("relaunch")
    }
    #expect(events == ["launch", "close", "launch", "close"])
  }

  @Test func eachStepIsLoggedBeforeItIsTaken() async {
    var lines: [String] = []
    let explorer = Explorer(runs: 1, steps: 2)
    explorer.log = { lines.append($0) }
    _ = await explorer.explore { run in
      run.exclude { $0 != "Tap" }
      return screen { Element.button("Tap") { lines.append("tapped") } }
    }
    let line = #"await user.act { try? $0.list.tap("Tap") }"#
    #expect(lines == ["// Run 1", line, "tapped", line, "tapped"])
  }

  @Test func itSaysWhatItReached() async {
    let explorer = Explorer(runs: 2, steps: 30)
    _ = await explorer.explore { run in
      stack(run) { screen($0) { Element.button("Pay") {}.disabled(true) } }
    }
    let coverage = explorer.coverage
    #expect(coverage.stepCount == 60 && coverage.screens["Root"]?["Detail"] ?? 0 > 0)
    #expect(coverage.screens["Detail"]?["Pay"] == 0)
    #expect(coverage.description.contains(/Detail\n  Used: .*back ×\d+.*\n  Never used: Pay/))
  }
}
