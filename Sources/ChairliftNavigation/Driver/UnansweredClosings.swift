import ChairliftLists
import ChairliftSupport

/// The entries that the app has been told were closed, and has yet to take out of its routes.
@MainActor
final class UnansweredClosings {
  private final class Closing {
    let ids: [RouteID]
    /// Nil while the work that `onClose` began goes on.
    var quietSince: Duration?

    init(_ ids: [RouteID]) {
      self.ids = ids
    }
  }

  private let time: Timekeeper
  private var closings: [Closing] = []

  init(time: Timekeeper) {
    self.time = time
  }

  /// Runs `tell`, and follows the work that it starts in `sources`.
  func follow(_ ids: [RouteID], reading sources: Set<SourceID>, tell: () -> Void) {
    let closing = Closing(ids)
    closings.append(closing)
    let workDidEnd: @MainActor () -> Void = { [weak closing, time] in
      closing?.quietSince = time.now()
    }
    if !Cause.trace(reading: sources, tell, onEnd: workDidEnd).didStartWork { workDidEnd() }
  }

  /// Whether the routes still have an entry that the app has had time to remove. The answer may
  /// come by a way that cannot be followed, such as Combine, so it gets as long as an edit does.
  func takeIgnored(in stops: [[Navigator.Stop]]) -> Bool {
    closings.removeAll { closing in !stops.joined().contains { closing.ids.contains($0.id) } }
    let waitingCount = closings.count
    closings.removeAll { $0.quietSince.map { $0 + HeldValue.grace < time.now() } ?? false }
    return closings.count < waitingCount
  }
}
