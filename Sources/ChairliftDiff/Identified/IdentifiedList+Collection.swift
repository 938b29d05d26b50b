extension IdentifiedList: RandomAccessCollection, MutableCollection {
  /// The index of the first element, which is always 0.
  @inlinable public var startIndex: Int { 0 }
  /// The index just past the last element, which equals the number of elements.
  @inlinable public var endIndex: Int { root.count }

  /// The element at an index.
  ///
  /// If you assign an element whose id is already elsewhere in the list, the two swap places, so no
  /// element is lost. An edit in place traps if it gives the element another element's id. If the
  /// new id may be taken, use ``subscript(id:)``.
  ///
  /// - Complexity: O(log *n*). A `for` loop over the elements is faster than one over the indices.
  @inlinable
  public subscript(index: Int) -> Element {
    get {
      check(index)
      return root[index]
    }
    set {
      check(index)
      if let other = self.index(of: newValue.id) { swapAt(index, other) }
      let id = root.lend(at: index).id
      endLoan(of: id, at: index, with: newValue)
    }
    _modify {
      check(index)
      var element = root.lend(at: index)
      let id = element.id
      defer {
        let before = count
        endLoan(of: id, at: index, with: element)
        precondition(count == before, "An element was given another's id. Edit it with `[id:]`.")
      }
      yield &element
    }
  }

  /// Visits the elements in order, in O(*n*) for them all.
  public struct Iterator: IteratorProtocol {
    @usableFromInline var items: IndexingIterator<[Element]>
    /// What is left of each branch above the leaf at hand.
    @usableFromInline var branches: [IndexingIterator<[TreeNode<Element>]>]

    @inlinable
    init(_ root: TreeNode<Element>) {
      items = root.items.makeIterator()
      branches = root.isLeaf ? [] : [root.children.makeIterator()]
    }

    /// The next element, or nil after the last.
    @inlinable
    @inline(__always)
    public mutating func next() -> Element? {
      if let item = items.next() { return item }
      advanceToNextLeaf()
      return items.next()
    }

    @inlinable
    mutating func advanceToNextLeaf() {
      while !branches.isEmpty {
        guard let node = branches[branches.count - 1].next() else {
          branches.removeLast()
          continue
        }
        guard !node.isLeaf else {
          items = node.items.makeIterator()
          return
        }
        branches.append(node.children.makeIterator())
      }
    }
  }

  /// An iterator over the elements.
  @inlinable
  public func makeIterator() -> Iterator {
    Iterator(root)
  }

  /// Returns an array of the results of transforming each element.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func map<Result>(_ transform: (Element) throws -> Result) rethrows -> [Result] {
    var results: [Result] = []
    results.reserveCapacity(count)
    for element in self { results.append(try transform(element)) }
    return results
  }

  @inlinable
  func check(_ index: Int) {
    precondition(index >= 0 && index < count, "Index out of range")
  }
}

extension IdentifiedList.Iterator: Sendable where Element: Sendable {}
