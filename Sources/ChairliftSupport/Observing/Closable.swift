/// Something with work of its own, which a screen that owns it ends.
@MainActor
package protocol Closable: AnyObject {
  /// The store or view model that would stop.
  var closedSource: SourceID? { get }

  func closeForOwner()
}
