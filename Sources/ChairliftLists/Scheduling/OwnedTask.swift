import ChairliftSupport

/// A task of the list's own, which is cancelled when it is let go of.
///
/// It is no part of the app's answer to whatever started it.
final class OwnedTask: Sendable {
  let task: Task<Void, Never>

  @MainActor
  init(_ work: @escaping @MainActor () async -> Void) {
    task = Cause.resume(nil) { .supervised { if !Task.isCancelled { await work() } } }
  }

  deinit {
    task.cancel()
  }
}
