import ChairliftDiagnostics
import ChairliftSupport

/// A title and the sections under it. The same screen runs in every host.
@MainActor
public struct Screen {
  /// What the host shows in its title bar, unless the sections have a `ListOption.title`.
  public let title: String
  package let content: () -> ListContent
  package var site: CallSite
  private var closers: [() -> Void] = []
  private var owned: [AnyObject] = []
  private let ticket: AnyObject? = Census.ticket(for: Screen.self)

  /// Creates a screen.
  ///
  /// - Parameters:
  ///   - title: What the host shows in its title bar.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - content: Lists the sections and options. It runs again whenever anything that it reads
  ///     changes, and must not write state.
  public init(
    _ title: String, fileID: StaticString = #fileID, line: Int = #line,
    @ListBuilder content: @escaping () -> ListContent
  ) {
    self.title = title
    self.content = content
    site = CallSite(fileID, line)
  }

  /// Creates a screen that shows one component on its own.
  ///
  /// - Parameters:
  ///   - title: What the host shows in its title bar.
  ///   - component: What to show. The expression is evaluated again whenever anything that it reads
  ///     changes.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public init<Content: Component>(
    _ title: String, showing component: @autoclosure @escaping () -> Content,
    fileID: StaticString = #fileID, line: Int = #line
  ) {
    self.init(title, fileID: fileID, line: line) { ListSection(id: 0) { component() } }
  }

  /// Runs `action` once when the screen goes away.
  ///
  /// In a navigator, that is when its entry closes, however it closes. Elsewhere, it is when
  /// whatever shows the screen is freed.
  public func onClose(_ action: @escaping () -> Void) -> Screen {
    var screen = self
    screen.closers.append(action)
    return screen
  }

  /// Keeps objects alive for as long as the screen is shown.
  ///
  /// After the screen's ``onClose(_:)`` has run, a store or a view model among them is closed, and
  /// a subscription is cancelled.
  public func owning(_ objects: AnyObject...) -> Screen {
    var screen = self
    screen.owned += objects
    for object in objects { Census.count(object) }
    return screen
  }

  package func wouldClose(anyOf sources: Set<SourceID>) -> Bool {
    owned.contains { ($0 as? any Closable)?.closedSource.map(sources.contains) == true }
  }

  /// Moves the duty to close the screen to the caller. Nil if there is nothing to do then.
  package mutating func takeLifetime() -> ScreenLifetime? {
    defer { (closers, owned) = ([], []) }
    return closers.isEmpty && owned.isEmpty ? nil : ScreenLifetime(closers, owning: owned)
  }
}

/// Runs a screen's `onClose` closures when it is let go of.
@MainActor
package final class ScreenLifetime {
  private let end: @MainActor () -> Void

  fileprivate init(_ closers: [() -> Void], owning owned: [AnyObject]) {
    end = {
      for close in closers { close() }
      for case let closable as any Closable in owned { closable.closeForOwner() }
    }
  }

  deinit {
    MainQueue.runNowOrSoon(end)
  }
}
