extension IdentifiedList {
  /// Inserts an element, unless its id is there already.
  ///
  /// - Returns: Whether it was inserted, and the index of the element that has its id.
  /// - Complexity: O(log *n*).
  @inlinable
  @discardableResult
  public mutating func insert(_ element: Element, at index: Int) -> (inserted: Bool, index: Int) {
    checkGap(index)
    if let other = self.index(of: element.id) { return (false, other) }
    insertNew(element, at: index)
    return (true, index)
  }

  /// Adds an element at the end, unless its id is there already.
  ///
  /// - Returns: Whether it was added, and the index of the element that has its id.
  /// - Complexity: O(log *n*).
  @inlinable
  @discardableResult
  public mutating func append(_ element: Element) -> (inserted: Bool, index: Int) {
    insert(element, at: count)
  }

  /// Inserts the elements whose ids are not there already.
  ///
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public mutating func insert(contentsOf elements: some Sequence<Element>, at index: Int) {
    checkGap(index)
    let new = elements.filter { !contains(id: $0.id) }
    guard !isWorthRebuilding(for: new.count) else {
      return rebuild { $0.insert(contentsOf: new, at: index) }
    }
    var next = index
    for element in new where insert(element, at: next).inserted { next += 1 }
  }

  /// Adds at the end the elements whose ids are not there already.
  ///
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public mutating func append(contentsOf elements: some Sequence<Element>) {
    insert(contentsOf: elements, at: count)
  }

  /// Adds at the end the elements whose ids are not there already.
  ///
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public static func += (list: inout IdentifiedList, elements: some Sequence<Element>) {
    list.append(contentsOf: elements)
  }

  /// Merges a page of elements into the list, updating those that it has and inserting the rest.
  ///
  /// An element whose id is already there replaces the old one in place. The others are inserted in
  /// their order. If the page repeats an id, the first element with it is used.
  ///
  /// - Parameters:
  ///   - page: The elements that have loaded.
  ///   - index: Where the new ones go: 0 for an earlier page, or nil for the end.
  /// - Complexity: O(*m* log *n*) for *m* elements.
  @inlinable
  public mutating func merge(_ page: some Sequence<Element>, at index: Int? = nil) {
    let page = Array(page)
    for element in page.reversed() {
      guard let known = self.index(of: element.id) else { continue }
      _ = root.lend(at: known)
      root.giveBack(element, at: known)
    }
    insert(contentsOf: page, at: index ?? count)
  }

  @inlinable
  func checkGap(_ index: Int) {
    precondition(index >= 0 && index <= count, "Index out of range")
  }
}
