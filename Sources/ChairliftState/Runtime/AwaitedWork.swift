import ChairliftDiagnostics
import ChairliftSupport

/// What `settled()` waits for: the jobs that are not long-lived, and values already emitted.
@MainActor
final class AwaitedWork {
  typealias Ticket = Int

  nonisolated let backlog: Backlog

  /// How many sequences are being read. Nothing says whether one has more elements ready.
  var sequenceCount: Int = 0

  private var jobs: [Ticket: CallSite] = [:]
  private var lastTicket: Ticket = 0
  private let becameIdle = Condition()

  init(time: Timekeeper) {
    backlog = Backlog(within: time.backlog)
  }

  var hasJobs: Bool { !jobs.isEmpty }

  /// Where the effect of each job was made.
  var sites: [CallSite] { jobs.sorted { $0.key < $1.key }.map(\.value) }

  func add(_ site: CallSite) -> Ticket {
    lastTicket += 1
    jobs[lastTicket] = site
    return lastTicket
  }

  func remove(_ ticket: Ticket) {
    jobs[ticket] = nil
    if jobs.isEmpty { becameIdle.signal() }
  }

  /// A job may leave a value on its way, and that value may start another job.
  func settled() async {
    var ticketWhenIdle: Ticket
    repeat {
      await becameIdle.wait { jobs.isEmpty }
      ticketWhenIdle = lastTicket
      if sequenceCount > 0 { await backlog.runReadyTasks() } else { await backlog.catchUp() }
    } while lastTicket != ticketWhenIdle && !Task.isCancelled
  }
}
