import Synchronization

/// Names a store, a view model or an observed value. Unlike an address, it is never used again.
package struct SourceID: Hashable, Sendable {
  private static let last = Atomic(0)

  private let number: Int

  package init() {
    number = Self.last.add(1, ordering: .relaxed).newValue
  }
}
