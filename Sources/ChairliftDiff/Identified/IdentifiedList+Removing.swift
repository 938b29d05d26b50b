extension IdentifiedList {
  /// Removes and returns the element at an index.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  @discardableResult
  public mutating func remove(at index: Int) -> Element {
    check(index)
    let element = root.lend(at: index)
    endLoan(of: element.id, at: index, with: nil)
    return element
  }

  /// Removes and returns the element with an id, if there is one.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  @discardableResult
  public mutating func remove(id: Element.ID) -> Element? {
    index(of: id).map { remove(at: $0) }
  }

  /// Removes and returns the first element. The list must not be empty.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  @discardableResult
  public mutating func removeFirst() -> Element {
    remove(at: 0)
  }

  /// Removes and returns the last element. The list must not be empty.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  @discardableResult
  public mutating func removeLast() -> Element {
    remove(at: count - 1)
  }

  /// Removes and returns the last element, if there is one.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public mutating func popLast() -> Element? {
    isEmpty ? nil : removeLast()
  }

  /// Removes the first `count` elements. The list must have at least that many.
  ///
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public mutating func removeFirst(_ count: Int) {
    removeSubrange(0..<count)
  }

  /// Removes the last `count` elements. The list must have at least that many.
  ///
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public mutating func removeLast(_ count: Int) {
    removeSubrange(endIndex - count..<endIndex)
  }

  /// Removes the elements in a range of indices.
  ///
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public mutating func removeSubrange(_ bounds: some RangeExpression<Int>) {
    let range = bounds.relative(to: self)
    checkGap(range.lowerBound)
    checkGap(range.upperBound)
    remove(atAscending: range)
  }

  /// Removes every element.
  ///
  /// - Complexity: O(*n*), to free them.
  @inlinable
  public mutating func removeAll() {
    self = IdentifiedList([], shape: lookup.shape)
  }

  /// Removes the elements that pass a test. If it throws, the list is unchanged.
  ///
  /// - Complexity: O(*n*). To remove some ids, ``remove(id:)`` is quicker.
  @inlinable
  public mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
    var indices: [Int] = []
    for (index, element) in enumerated() where try shouldBeRemoved(element) {
      indices.append(index)
    }
    remove(atAscending: indices)
  }

  /// A list of the elements that pass a test.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> IdentifiedList {
    var list = self
    try list.removeAll { try !isIncluded($0) }
    return list
  }

  @inlinable
  mutating func remove(atAscending indices: some RandomAccessCollection<Int>) {
    guard isWorthRebuilding(for: indices.count) else {
      for index in indices.reversed() { remove(at: index) }
      return
    }
    var unwanted = indices[...]
    var kept: [Element] = []
    kept.reserveCapacity(count - indices.count)
    for (index, element) in enumerated() {
      if index == unwanted.first { unwanted = unwanted.dropFirst() } else { kept.append(element) }
    }
    self = IdentifiedList(kept, shape: lookup.shape)
  }
}
