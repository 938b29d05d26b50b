import ChairliftState
import ChairliftSupport
import ChairliftTesting
import Testing

@MainActor
struct TestToolsTests {
  /// The failures that `body` records, each as its line and its message.
  func failures(_ body: () async -> Void) async -> [(line: Int?, text: String)] {
    let issues = Locked<[(line: Int?, text: String)]>([])
    await withKnownIssue {
      await body()
    } matching: { issue in
      issues.withLock { $0.append((issue.sourceLocation?.line, issue.comments[0].rawValue)) }
      return true
    }
    return issues.withLock { $0 }
  }

  @Test func assertsEachStateInTurn() async {
    let clock = TestClock()
    await withTestStore(Store(Runner(), clock: clock)) { test in
      test.send(.concat(.just("a"), .run { await $0("b") }, .just("c").delay(for: .seconds(1)))) {
        $0 = ["a"]
      }
      await test.expect { $0.append("b") }
      await clock.advance(by: .seconds(1))
      await test.expect { $0.append("c") }
      test.send(.merge(.just("skipped"), .sleep(for: .seconds(1)).longLived()))
      test.skipStates()
    }
  }

  @Test func aWrongStateShowsTheDifferenceAtTheCallersLine() async {
    let line = #line + 3
    let failures = await failures {
      await withTestStore(Store(Runner())) { test in
        test.send(.just("a")) { $0 = ["b"] }
      }
    }
    #expect(failures.map(\.line) == [line])
    #expect(failures.first?.text.hasSuffix(#"[0]: "b" → "a""#) == true)
  }

  @Test func missingAndUnassertedStatesAndRunningEffectsFail() async {
    let failures = await failures {
      await withTestStore(Store(Runner(), clock: TestClock())) { test in
        await test.expect { $0 = ["never"] }
        test.send(.sleep(for: .seconds(1)))
        await test.expect(timeout: .zero) { $0 = ["never"] }
        test.send(.just("a"))
      }
    }
    #expect(
      failures.map { $0.text.prefix(12) } == [
        "No new state", "No new state", "1 state(s) w", "Effects are ",
      ])
    #expect(failures.last?.text.contains("started at \(#fileID)") == true)
  }

  @Test func aStubRecordsActionsAndShowsTheStateItIsGiven() {
    let stub = StubStore<Int, String>(1)
    var seen: [Int] = []
    let token = stub.store.subscribe { seen.append($0) }
    stub.store.send("tap")
    stub.state = 5
    #expect(stub.actions == ["tap"])
    #expect(seen == [1, 5])
    token.cancel()
  }

  @Test func theClockWakesSleepersInOrderAndHonoursCancellation() async {
    let clock = TestClock()
    var woken: [String] = []
    let tasks = [("c", 3), ("a", 1), ("b", 1), ("cancelled", 9)].map { name, seconds in
      Task {
        try await clock.sleep(for: .seconds(seconds))
        woken.append(name)
      }
    }
    await clock.waitForSleepers(4)
    await clock.advance(by: .seconds(2))
    #expect(woken == ["a", "b"])
    tasks[3].cancel()
    await clock.advance(by: .seconds(20))
    #expect(woken == ["a", "b", "c"])
    await #expect(throws: CancellationError.self) { try await tasks[3].value }
  }
}
