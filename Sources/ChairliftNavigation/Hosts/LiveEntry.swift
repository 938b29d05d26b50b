import ChairliftLists

/// A screen or a dialog that a navigator has open, from when it is built until it closes. A host
/// keeps one view for each.
@MainActor
public final class LiveEntry: Hashable {
  /// Nil for a root.
  let id: RouteID?
  let tab: Int
  let isPresented: Bool
  /// Whether a person has made a choice in this dialog.
  var isAnswered: Bool = false
  package private(set) var destination: RouteDestination
  private var lifetime: ScreenLifetime?

  init(_ destination: RouteDestination, id: RouteID?, tab: Int, isPresented: Bool) {
    (self.destination, self.id, self.tab, self.isPresented) = (destination, id, tab, isPresented)
    lifetime = self.destination.screen?.takeLifetime()
  }

  /// The screen to show. It is nil for a dialog, and once the entry has closed.
  public var screen: Screen? { destination.screen }
  /// The dialog to show, if this entry is one.
  public var dialog: Dialog? { destination.dialog }

  /// Runs the screen's `onClose`, and lets go of all that is the app's.
  func close() {
    lifetime = nil
    destination = RouteDestination()
  }

  /// Returns whether two entries are the same object.
  public nonisolated static func == (left: LiveEntry, right: LiveEntry) -> Bool { left === right }
  /// Hashes the object's identity.
  public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
