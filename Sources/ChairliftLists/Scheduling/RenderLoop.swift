import ChairliftDiagnostics
import ChairliftSupport

/// Runs a closure now, and again once in each turn in which something that it read has changed.
@MainActor
package final class RenderLoop {
  private let tracker: ReadTracker
  private let render: () -> Void
  /// Runs after each later render, outside tracking.
  package var didRender: () -> Void = {}

  package init(site: CallSite, _ render: @escaping () -> Void) {
    self.render = render
    tracker = ReadTracker(site: site)
    tracker.onStale { [weak self] in if self?.renderIfStale() == true { self?.didRender() } }
    renderIfStale()
  }

  /// The stores that it reads.
  package var sources: Set<SourceID> { tracker.sources }

  package var isStale: Bool { tracker.isStale(.sections) }

  package func invalidate() { tracker.invalidate(.sections) }

  @discardableResult
  package func renderIfStale() -> Bool {
    guard isStale, !tracker.isTracking else { return false }
    tracker.renew(.sections)
    tracker.track(.sections, render)
    tracker.endRound()
    return true
  }
}
