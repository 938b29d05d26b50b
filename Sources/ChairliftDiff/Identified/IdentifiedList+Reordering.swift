extension IdentifiedList {
  /// Moves the element with an id, so that it ends up at `index`. If there is none, nothing happens.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public mutating func move(id: Element.ID, to index: Int) {
    guard let origin = self.index(of: id) else { return }
    check(index)
    if origin != index { insertNew(remove(at: origin), at: index) }
  }

  /// Exchanges the elements at two indices.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public mutating func swapAt(_ first: Int, _ second: Int) {
    guard first != second else { return check(first) }
    let (low, high) = (Swift.min(first, second), Swift.max(first, second))
    let (later, earlier) = (remove(at: high), remove(at: low))
    insertNew(later, at: low)
    insertNew(earlier, at: high)
  }

  /// Sorts the elements. The sort is stable, so elements that compare equal keep their order.
  ///
  /// - Complexity: O(*n* log *n*). Unless it was sorted already, the list then shares nothing with
  ///   its earlier versions. To put one element in its place, ``move(id:to:)`` is quicker.
  @inlinable
  public mutating func sort(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows {
    var previous: Element?
    for element in self {
      if let previous, try areInIncreasingOrder(element, previous) {
        return try rebuild { try $0.sort(by: areInIncreasingOrder) }
      }
      previous = element
    }
  }

  /// Sorts the elements in ascending order, as ``sort(by:)`` does.
  ///
  /// - Complexity: O(*n* log *n*).
  @inlinable
  public mutating func sort() where Element: Comparable {
    sort(by: <)
  }

  /// Reverses the order of the elements.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func reverse() {
    rebuild { $0.reverse() }
  }

  /// Puts the elements in an order drawn from `generator`.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func shuffle(using generator: inout some RandomNumberGenerator) {
    rebuild { $0.shuffle(using: &generator) }
  }

  /// Puts the elements in a random order.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func shuffle() {
    rebuild { $0.shuffle() }
  }
}
