import Dispatch

/// Runs background work on another thread, but in turn with the main actor's, which waits meanwhile.
///
/// All work then has one order, whatever the speed and the load of the machine.
package final class LockstepExecutor: TaskExecutor {
  private let backlog: Backlog
  /// Nil once it has been slowed down.
  private let waiting = Locked<Queue<UnownedJob>?>(Queue())

  init(backlog: Backlog) {
    self.backlog = backlog
  }

  package func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    guard waiting.withLock({ $0?.append(job) }) != nil else { return runLater(job) }
    backlog.noteProgress()
    DispatchQueue.main.async { _ = self.runNext() }
  }

  /// For code that is about to block the main actor until background work is done.
  package func runWaitingJobs() {
    while runNext() {}
  }

  /// Has every job from now on wait a while. None is dropped, as it may be that of a shared actor.
  package func slowDown() {
    var rest = waiting.withLock { $0.take() }
    while let job = rest?.popFirst() { runLater(job) }
  }

  private func runLater(_ job: UnownedJob) {
    DispatchQueue.global().asyncAfter(deadline: .now() + 0.1) {
      job.runSynchronously(on: self.asUnownedTaskExecutor())
    }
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
