import ChairliftState
import ChairliftSupport

/// Tests a store, and then fails if a state was not asserted or an effect still runs.
///
/// Long-lived effects may go on. It works from Swift Testing and from XCTest.
///
/// - Parameters:
///   - store: The store to test.
///   - fileID: With `filePath` and `line`, where a failure is recorded.
///   - filePath: See `fileID`.
///   - line: See `fileID`.
///   - body: Sends actions and asserts the states that follow.
@MainActor
public func withTestStore<State, Action>(
  _ store: Store<State, Action>, fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, line: Int = #line,
  _ body: @MainActor (TestStore<State, Action>) async throws -> Void
) async rethrows {
  let test = TestStore(store)
  try await body(test)
  await store.backlog.runReadyTasks()
  let location = TestLocation(fileID: fileID, filePath: filePath, line: line)
  test.requireNoUnassertedStates(at: location)
  guard !store.runningEffects.isEmpty else { return }
  location.fail(
    "Effects are still running. Let them finish, cancel them, or mark them `longLived()`.",
    store.runningEffects.map { "started at \($0)" })
}

/// Sends actions to a store and asserts each state that follows. Get one from `withTestStore`.
///
/// An assertion is a closure that edits the previous state into the expected one. States are
/// compared with `==` if they have it, and by reflection otherwise.
@MainActor
public final class TestStore<State, Action> {
  private let store: Store<State, Action>
  private let didPublish = Condition()
  private var subscription: SubscriptionToken?
  private var asserted: State
  private var unasserted: [State] = []

  fileprivate init(_ store: Store<State, Action>) {
    self.store = store
    asserted = store.state
    subscription = store.subscribeToChanges { [unowned self] _, state in
      unasserted.append(state)
      didPublish.signal()
    }
  }

  /// Sends an action, and can assert the first state that it causes at once.
  ///
  /// It fails the test if an earlier state has not been asserted.
  ///
  /// - Parameters:
  ///   - action: The action to send.
  ///   - fileID: With `filePath` and `line`, where a failure is recorded.
  ///   - filePath: See `fileID`.
  ///   - line: See `fileID`.
  ///   - change: Edits the previous state into the expected one. With nil, nothing is asserted.
  public func send(
    _ action: Action, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: Int = #line, _ change: ((inout State) -> Void)? = nil
  ) {
    let location = TestLocation(fileID: fileID, filePath: filePath, line: line)
    requireNoUnassertedStates(at: location)
    store.send(action)
    if let change { assertNext(change, at: location) }
  }

  /// Asserts the next state, and waits for it if it has not come yet.
  ///
  /// - Parameters:
  ///   - timeout: The longest to wait, in real time. The wait also ends when the store settles.
  ///   - fileID: With `filePath` and `line`, where a failure is recorded.
  ///   - filePath: See `fileID`.
  ///   - line: See `fileID`.
  ///   - change: Edits the previous state into the expected one.
  public func expect(
    timeout: Duration = .seconds(30), fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: Int = #line, _ change: (inout State) -> Void
  ) async {
    if unasserted.isEmpty { await store.backlog.runReadyTasks() }
    if unasserted.isEmpty {
      let waiting = Task<Void, Never> { await didPublish.wait { !unasserted.isEmpty } }
      let limits: [Task<Void, Never>] = [
        Task { await store.settled() },
        Task { try? await Timekeeper(ContinuousClock()).sleep(for: timeout) },
      ]
      for limit in limits {
        Task {
          await limit.value
          waiting.cancel()
        }
      }
      await waiting.value
      for limit in limits { limit.cancel() }
    }
    assertNext(change, at: TestLocation(fileID: fileID, filePath: filePath, line: line))
  }

  /// Accepts every state so far without asserting it.
  public func skipStates() {
    asserted = unasserted.last ?? asserted
    unasserted = []
  }

  fileprivate func requireNoUnassertedStates(at location: TestLocation) {
    guard let last = unasserted.last else { return }
    location.fail(
      "\(unasserted.count) state(s) were not asserted. Use `expect` or `skipStates`.",
      differences(from: asserted, to: last))
    skipStates()
  }

  private func assertNext(_ change: (inout State) -> Void, at location: TestLocation) {
    var expected = asserted
    change(&expected)
    guard !unasserted.isEmpty else {
      return location.fail(
        "No new state came. If an effect waits on a clock, advance it. Expected:",
        differences(from: asserted, to: expected))
    }
    asserted = unasserted.removeFirst()
    let lines = differences(from: expected, to: asserted)
    if !lines.isEmpty { location.fail("The state is not as expected (expected → actual):", lines) }
  }
}
