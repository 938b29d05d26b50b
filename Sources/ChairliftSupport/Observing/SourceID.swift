import Synchronization

/// Names a store, a view model, an observed value or one of their readers. Unlike an address, it is
/// never used again.
package struct SourceID: Hashable, Comparable, Sendable {
  private static let last = Atomic(0)

  private let number: Int

  package init() {
    number = Self.last.add(1, ordering: .relaxed).newValue
  }

  /// Orders ids by when they were made.
  package static func < (left: SourceID, right: SourceID) -> Bool { left.number < right.number }
}
