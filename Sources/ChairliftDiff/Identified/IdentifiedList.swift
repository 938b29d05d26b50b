/// An ordered collection with one element for each id, which stays cheap to change as it grows.
///
/// Changing an array that a list shows copies all of it. A changed copy of this collection shares
/// its unchanged parts with the original, and a list, a ``Changeset`` and `==` skip those parts.
/// Elements are read, edited, inserted, moved and removed in O(log *n*), by id or by index.
///
/// ```swift
/// var posts = IdentifiedList(page)
/// posts[id: 7]?.likes += 1
/// posts.remove(id: 8)
/// ```
///
/// Prefer an array for a short list, for one that is only ever replaced whole, and where ids repeat.
/// An array is faster to build, and much faster to read at random.
///
/// The costs given here assume that ids spread over their hash, as those of a `Set` do. An element
/// that is an object must keep its id while it is in the list.
public struct IdentifiedList<Element: Identifiable> {
  @usableFromInline var root: TreeNode<Element>
  @usableFromInline var lookup: TreeIndex

  /// Creates an empty list.
  @inlinable
  public init() {
    root = TreeNode(key: TreeIndex.rootKey)
    lookup = TreeIndex(shape: .standard)
  }

  /// Creates a list from a sequence. If several elements have the same id, the first is kept.
  ///
  /// - Complexity: O(*n*), or O(1) from another `IdentifiedList`.
  @inlinable
  public init(_ elements: some Sequence<Element>) {
    self = elements as? IdentifiedList ?? IdentifiedList(Array(elements), shape: .standard)
  }

  @inlinable
  package init(_ elements: [Element], shape: TreeShape) {
    var unique = elements
    var hashes = SortedHashes(of: elements)
    let repeats = hashes.repeats { elements[$0].id == elements[$1].id }
    if !repeats.isEmpty {
      unique = elements.indices.filter { !repeats.contains($0) }.map { elements[$0] }
      hashes = SortedHashes(of: unique)
    }
    lookup = TreeIndex(shape: shape)
    root = TreeNode(unique, levels: lookup.layOut(hashes))
  }

  /// The ids of the elements, in order.
  ///
  /// - Complexity: O(*n*). To ask about one, use ``contains(id:)``.
  @inlinable public var ids: [Element.ID] { map { $0.id } }

  /// The index of the element with an id, or nil if there is none.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public func index(of id: Element.ID) -> Int? {
    lookup.search(hash: TreeIndex.hash(id)) { root.offset(along: $0[...]) { $0.id == id } }
  }

  /// Returns whether the list has an element with the given id.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public func contains(id: Element.ID) -> Bool {
    index(of: id) != nil
  }

  /// The element with an id, or nil if there is none.
  ///
  /// Setting it to nil removes the element, and setting one that was absent appends it. An element
  /// can be given a new id, and stays where it is. If another has that id, the other is removed.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public subscript(id id: Element.ID) -> Element? {
    get { index(of: id).map { root[$0] } }
    _modify {
      let index = index(of: id)
      var element = index.map { root.lend(at: $0) }
      defer {
        if let index {
          endLoan(of: id, at: index, with: element)
        } else if let element {
          merge(CollectionOfOne(element))
        }
      }
      yield &element
    }
  }

  @inlinable
  mutating func endLoan(of id: Element.ID, at index: Int, with element: consuming Element?) {
    if element?.id == id, let element = element.take() { return root.giveBack(element, at: index) }
    root.editLeaf(at: index, index: &lookup) { leaf, _, lookup in
      lookup.remove(hash: TreeIndex.hash(id), from: leaf.key)
    }
    if let element = element.take() { put(element, at: index) }
  }

  /// Inserts an element, and removes any other that has its id.
  @inlinable
  mutating func put(_ element: Element, at index: Int) {
    guard let other = self.index(of: element.id) else { return insertNew(element, at: index) }
    remove(at: other)
    insertNew(element, at: other < index ? index - 1 : index)
  }

  @inlinable
  mutating func insertNew(_ element: Element, at index: Int) {
    root.editLeaf(at: index, index: &lookup) { leaf, offset, lookup in
      // Doubling would leave up to half of every leaf unused.
      leaf.items.reserveCapacity(leaf.items.count + 1)
      leaf.items.insert(element, at: offset)
      lookup.add(hash: TreeIndex.hash(element.id), to: leaf.key)
    }
  }

  /// Edits the elements as an array. The result shares nothing with earlier versions.
  @inlinable
  mutating func rebuild(_ edit: (inout [Element]) throws -> Void) rethrows {
    var elements = Array(self)
    try edit(&elements)
    self = IdentifiedList(elements, shape: lookup.shape)
  }

  /// Whether so many changes are quicker made by ``rebuild(_:)`` than one by one.
  @inlinable
  func isWorthRebuilding(for changes: Int) -> Bool {
    changes > lookup.shape.leafSize + count / 8
  }
}

extension IdentifiedList: Sendable where Element: Sendable {}
