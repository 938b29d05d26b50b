import ChairliftSupport

/// Decides when to save: at once after a rest, and then not again until a pause has passed.
@MainActor
final class SavePacer {
  private static let shortestPause: Duration = .milliseconds(500)
  private static let longestPause: Duration = .seconds(30)

  /// Saves off the main actor, between ``beginSave()`` and ``endSave(isRetryNeeded:)``.
  var save: () async -> Void = {}
  /// Whether there are any that no save has taken up.
  private(set) var hasChanges: Bool = false
  private(set) var isSaving: Bool = false

  private let time: Timekeeper
  private var pause: Duration = shortestPause
  private var isResting: Bool = true

  init(clock: any Clock<Duration>) {
    time = Timekeeper(clock)
  }

  func noteChange() {
    hasChanges = true
    guard isResting else { return }
    isResting = false
    // A test's clock waits for the write before it moves on.
    var entry = time.backlog?.enter(isFollowUp: true)
    Cause.detached {
      Task.supervised { [weak self, time] in
        await self?.saveIfChanged()
        let deadline = time.deadline(after: self?.pause ?? .zero)
        _ = entry.take()
        try? await time.sleepUntil(deadline)
        self?.endPause()
      }
    }
  }

  func forgetChanges() { hasChanges = false }

  func beginSave() {
    (hasChanges, isSaving) = (false, true)
  }

  func endSave(isRetryNeeded: Bool) {
    isSaving = false
    pause = isRetryNeeded ? min(pause * 2, Self.longestPause) : Self.shortestPause
    if isRetryNeeded { noteChange() }
  }

  private func saveIfChanged() async {
    if hasChanges { await save() }
  }

  private func endPause() {
    isResting = true
    if hasChanges { noteChange() }
  }
}
