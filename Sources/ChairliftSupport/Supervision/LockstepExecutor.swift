import Dispatch

/// Runs background work on another thread, but in turn with the main actor's, which waits meanwhile.
///
/// All work then has one order, whatever the speed and the load of the machine.
package final class LockstepExecutor: TaskExecutor {
  private let backlog: Backlog
  /// Nil once halted.
  private let waiting = Locked<Queue<UnownedJob>?>(Queue())

  init(backlog: Backlog) {
    self.backlog = backlog
  }

  package func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    waiting.withLock { $0?.append(job) }
    backlog.noteProgress()
    DispatchQueue.main.async { _ = self.runNext() }
  }

  /// For code that is about to block the main actor until background work is done.
  package func runWaitingJobs() {
    while runNext() {}
  }

  /// Runs no more jobs, ever. Their tasks stay suspended.
  package func halt() {
    waiting.withLock { $0 = nil }
  }

  private func runNext() -> Bool {
    guard let job = waiting.withLock({ $0?.popFirst() }) else { return false }
    let done = DispatchSemaphore(value: 0)
    let entry = Locked<Backlog.Entry?>(backlog.enter(isFollowUp: true))
    DispatchQueue.global().async {
      job.runSynchronously(on: self.asUnownedTaskExecutor())
      entry.withLock { $0 = nil }
      done.signal()
    }
    // The job may itself be blocked on the main actor. The backlog still waits for it.
    _ = done.wait(timeout: .now() + 1)
    return true
  }
}
