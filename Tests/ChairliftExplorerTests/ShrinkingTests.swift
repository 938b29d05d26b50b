import Chairlift
import ChairliftTesting
import Testing

@MainActor
struct ShrinkingTests {
  static func tickets(_ run: Explorer.Run) -> Screen {
    let store = editable(2, run)
    run.invariant("never oversold") { store.state >= 0 }
    return screen("Tickets") {
      Element.text("\(store.state) left")
      Element.button("Sell") { store.send { $0 -= 1 } }
      Element.button("Refund") { store.send { $0 += 1 } }
    }
  }

  @Test func aFindingHasTheProblemTheScreenAndATest() async {
    let finding = await Explorer(skipping: .leaks, lines: 9).explore(Self.tickets)
    #expect(
      finding?.description.replacing(/run \d+/, with: "run N") == """
        The invariant "never oversold" does not hold.

        On screen:
          | Tickets
          | -1 left
          | [Sell]
          | [Refund]

        Found with seed 1, run N, and shrunk to 3 steps. This test repeats it:

        @MainActor @Test func replayNeverOversold() async {
          await Explorer(skipping: [.leaks], lines: 9).replay(Self.tickets) { user in
            await user.act { try $0.list.tap("Sell") }
            await user.act { try $0.list.tap("Sell") }
            await user.act { try $0.list.tap("Sell") }
          }
        }
        """)
  }

  @Test func theTestHasACopyOfTheClosure() async {
    let finding = await Explorer(
      seed: 2
    ).explore { run in  // A brace in a comment: }
      run.invariant("雪 } \"") { "".contains(/^\(\d{3}/) || "".contains(#/\{+"/#) }

      let title = "\("a".count / 2 == 0 ? "a://}" : "\(4) {")".replacing(/[({]"/, with: "")
      return screen(#"\" }"# + title) {}
    }
    #expect(
      finding?.test == ##"""
        @MainActor @Test func replay雪() async {
          await Explorer().replay { run in  // A brace in a comment: }
            run.invariant("雪 } \"") { "".contains(/^\(\d{3}/) || "".contains(#/\{+"/#) }

            let title = "\("a".count / 2 == 0 ? "a://}" : "\(4) {")".replacing(/[({]"/, with: "")
            return screen(#"\" }"# + title) {}
          } steps: { user in
          }
        }
        """##)
  }

  // swift-format-ignore
  @Test func theCopySurvivesOddSource() async {
    func explore(
      seed: Int, line: Int = #line, column: Int = #column, _ setUp: @escaping Explorer.SetUp
    ) async -> String? {
      await Explorer(seed: seed).explore(line: line, column: column, setUp)?.test
    }
    let test = await explore(seed: 2) { run in /* a /* b } */ } */
      func quote() -> Regex<Substring> { return /"/ }
      run.invariant("odd") { #"\#(#"}"#)"#.contains(quote()) }
      return screen("""
   Title
  """) {}
    }
    #expect(
      test == ##"""
        @MainActor @Test func replayOdd() async {
          await Explorer().replay { run in /* a /* b } */ } */
              func quote() -> Regex<Substring> { return /"/ }
              run.invariant("odd") { #"\#(#"}"#)"#.contains(quote()) }
              return screen("""
           Title
          """) {}
            } steps: { user in
          }
        }
        """##)
    let commented = await Explorer().explore(
      Self.tickets  // A comment.
    )
    #expect(commented?.test.contains("replay(Self.tickets  // A comment.\n  ) { user in") == true)
  }

  @Test func oneLineFailsTheTestAtThatLine() async {
    await withKnownIssue {
      await Explorer().check(Self.tickets)
    } matching: {
      $0.sourceLocation?.line == #line - 2 && "\($0)".contains("shrunk to 3 steps")
    }
  }

  @Test func aReplayFailsIfAStepCannotBeTaken() async {
    await withKnownIssue {
      await Explorer().replay(Self.tickets) { user in await user.act { try $0.tap("Buy") } }
    } matching: {
      "\($0)".contains("No visible button is called \"Buy\"")
    }
    await withKnownIssue {
      await Explorer().replay(Self.tickets) { user in await user.takeStep("close") }
    } matching: {
      "\($0)".contains("no step \"close\"")
    }
  }

  @Test func aReplayPassesOnceTheAppDisablesAStep() async {
    var taps = 0
    let problem = await Explorer().replay { run in
      screen {
        Element.button("Save") {}.disabled(true)
        Element.button("Other") { taps += 1 }
      }
    } steps: { user in
      for title in ["Other", "Save", "Other", "Gone"] { await user.act { try $0.tap(title) } }
    }
    #expect(problem == nil && taps == 1)
  }

  @Test(arguments: 1...3) func textsShrinkAndRowsAreFoundUnderTheirNewNames(seed: Int) async {
    let finding = await Explorer(seed: seed).explore { run in
      let store = editable((draft: "", items: [String](), opened: ""), run)
      run.invariant("short") { store.state.opened.count < 3 }
      return Screen("Notes") {
        ListSection(id: 0) {
          Element.textField("Title", text: store.state.draft) { text in
            store.send { $0.draft = text }
          }
          Element.button("Add") {
            store.send { ($0.items, $0.draft) = ($0.items + [$0.draft], "") }
          }
        }
        ListSection(id: 1, items: Array(store.state.items.enumerated()), itemID: \.offset) { item in
          Element.text(item.element).onSelect { store.send { $0.opened = item.element } }
        }
      }
    }
    #expect(
      calls(finding) == [
        #"replaceText(in: "Title", with: "aaa")"#, #"tap("Add")"#, #"select("aaa")"#,
      ])
  }

  @Test func textThatCannotBeSeenIsEscaped() async {
    let finding = await Explorer(samples: ["\u{1B}\u{202E}é\"'"]).explore { run in
      let store = editable("", run)
      run.invariant("plain") { !store.state.hasPrefix("\u{1B}\u{202E}é\"'") }
      return screen {
        Element.textField("T", text: store.state) { text in store.send { $0 = text } }
      }
    }
    #expect(calls(finding) == [#"replaceText(in: "T", with: "\u{1B}\u{202E}é\"'")"#])
    #expect(finding?.description.unicodeScalars.contains("\u{1B}") == false)
  }

  @Test func waitsAreJoinedAndRounded() async {
    let finding = await Explorer().explore { run in
      let store = editable(0, run)
      run.invariant("few") { store.state < 3 }
      return screen {
        Element.text("Row").task {
          while (try? await run.clock.sleep(for: .milliseconds(321))) != nil {
            store.send { $0 += 1 }
          }
        }
      }
    }
    #expect(calls(finding) == ["wait(for: .seconds(1))"])
  }

  @Test func aShorterWayToAnotherFailureIsNotTaken() async {
    var lengths: Set<Int?> = []
    for seed in 1...8 {
      var first: String?
      let finding = await Explorer(seed: seed).explore { run in
        let store = editable((isSent: false, isPrepared: false), run)
        for name in ["prepared", "unprepared"] {
          run.invariant(name) {
            let isBroken = store.state == (true, name == "prepared")
            if isBroken { first = first ?? name }
            return !isBroken
          }
        }
        return screen {
          Element.button("Prepare") { store.send { $0.isPrepared = true } }
          Element.button("Send") { store.send { $0.isSent = true } }
        }
      }
      #expect(finding?.problem.contains("\"\(first ?? "")\"") == true)
      lengths.insert(finding?.steps.count)
    }
    #expect(lengths == [1, 2])
  }

  @Test(arguments: [1, 2, 5]) func anAppThatChangesItsMindIsNotShrunk(failingRuns: Int) async {
    var runCount = 0
    let finding = await Explorer().explore { run in
      runCount += 1
      let store = editable(0, run)
      run.invariant("few") { store.state < 3 || runCount > failingRuns }
      return screen { Element.button("Add") { store.send { $0 += 1 } } }
    }
    #expect(finding?.isRepeatable == false)
    #expect(finding?.description.contains("not deterministic") == true)
    #expect(finding?.description.contains("shrunk to") == false)
  }

  @Test func aCancelledExplorationFindsNothing() async {
    let task = Task { await Explorer(runs: .max).explore(Self.tickets) }
    task.cancel()
    #expect(await task.value == nil)
  }
}
