#if os(Linux)
import Foundation

/// Registers, makes and reuses the cells and supplementary views of one list view.
@MainActor
final class ReusePool {
  struct Key: Hashable {
    /// Nil for a cell.
    let kind: String?
    let identifier: String
  }

  private var makers: [Key: () -> UIView?] = [:]
  private var spare: [Key: [UIView]] = [:]
  private var keys: [ObjectIdentifier: Key] = [:]
  /// What has been dequeued during the current request, or nil outside one.
  private var dequeued: [UIView]?

  func register(_ type: AnyClass?, for key: Key) {
    makers[key] = type.map { type in { StandIn.instantiate(type, reuseIdentifier: key.identifier) }
    }
  }

  func register(_ nib: UINib?, for key: Key) {
    makers[key] = nib.map { nib in
      {
        let objects = nib.instantiate(withOwner: nil)
        StandIn.require(objects.count == 1, "a cell's nib must hold exactly one top-level object")
        return objects.first as? UIView
      }
    }
  }

  func isRegistered(_ key: Key) -> Bool { makers[key] != nil }

  func dequeue<View: UIView>(_ key: Key, otherwise fallback: @autoclosure () -> View) -> View {
    StandIn.require(dequeued != nil, "a view was dequeued outside a data source request")
    let reused = spare[key]?.popLast()
    (reused as? UICollectionReusableView)?.prepareForReuse()
    (reused as? UITableViewCell)?.prepareForReuse()
    (reused as? UITableViewHeaderFooterView)?.prepareForReuse()
    let made = (reused ?? makers[key]?()) as? View
    StandIn.require(made != nil, "no \(View.self) is registered for \(key)")
    let view = made ?? fallback()
    keys[ObjectIdentifier(view)] = key
    dequeued?.append(view)
    return view
  }

  /// Runs a data source request, which must dequeue exactly one view of `kind` and return it.
  func request(kind: String?, _ ask: () -> UIView?) -> UIView? {
    dequeued = []
    defer { dequeued = nil }
    guard let view = ask() else { return nil }
    StandIn.require(dequeued == [view], "a request must dequeue exactly one view and return it")
    StandIn.require(
      keys[ObjectIdentifier(view)]?.kind == kind, "a view of another kind was returned")
    return view
  }

  /// As in UIKit, a spare view stays in the hierarchy, hidden.
  func recycle(_ view: UIView) {
    view.endEditing(true)
    view.isHidden = true
    if let key = keys[ObjectIdentifier(view)] { spare[key, default: []].append(view) }
  }
}
#endif
