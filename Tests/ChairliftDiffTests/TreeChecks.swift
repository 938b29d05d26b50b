import TestSupport
import Testing

@testable import ChairliftDiff

extension TreeShape {
  /// The least that a tree can work with, and two with room to be odd and even.
  static let tiny = [(1, 3, 1), (2, 3, 2), (3, 4, 4), (6, 6, 3)].map(TreeShape.init)
}

/// An element whose ids share only three hashes.
struct Collider: Identifiable, Hashable {
  struct ID: Hashable {
    let number: Int

    func hash(into hasher: inout Hasher) { hasher.combine(number % 3) }
  }

  var id: ID
  var version = 0
}

/// An element that the same tests can make, with ids that collide or not.
protocol TestElement: Identifiable, Hashable {
  init(number: Int, version: Int)
  var version: Int { get set }
}

extension Row: TestElement {
  init(number: Int, version: Int) { self.init(id: number, version: version) }
}

extension Collider: TestElement {
  init(number: Int, version: Int) { self.init(id: ID(number: number), version: version) }
}

extension IdentifiedList where Element: Equatable {
  /// How it differs from the array that it should equal, or from a sound tree. Empty if it does not.
  func flaws(against oracle: [Element]) -> [String] {
    var flaws: [String] = []
    func require(_ holds: Bool, _ what: String) { if !holds { flaws.append(what) } }
    require(Array(self) == oracle && count == oracle.count, "iterates in order")
    require(oracle.indices.allSatisfy { self[$0] == oracle[$0] }, "reads by index")
    require(oracle.indices.allSatisfy { index(of: oracle[$0].id) == $0 }, "finds each id")

    var (leaves, parents): ([IntegerTrie.Entry], [IntegerTrie.Entry]) = ([], [])
    func visit(_ node: TreeNode<Element>, isRoot: Bool) {
      let widths = lookup.shape.widths(ofLeaf: node.isLeaf)
      let least = isRoot ? (node.isLeaf ? 0 : 2) : widths.lowerBound
      require((least...widths.upperBound).contains(node.width), "keeps its nodes' widths")
      require(node.isLeaf || node.items.isEmpty, "has elements only in leaves")
      require(node.count == node.children.reduce(node.items.count) { $0 + $1.count }, "counts")
      require(node.children.allSatisfy { $0.height == node.height - 1 }, "is balanced")
      require((node.key == TreeIndex.rootKey) == isRoot, "keeps the root's key")
      leaves += node.items.map { IntegerTrie.Entry(key: TreeIndex.hash($0.id), value: node.key) }
      parents += node.children.map { IntegerTrie.Entry(key: $0.key, value: node.key) }
      for child in node.children { visit(child, isRoot: false) }
    }
    visit(root, isRoot: true)
    func tally(_ entries: [IntegerTrie.Entry]) -> [IntegerTrie.Entry: Int] {
      Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
    }
    require(tally(leaves) == tally(lookup.leaves.entries), "indexes its ids and no others")
    require(tally(parents) == tally(lookup.parents.entries), "indexes its nodes and no others")
    require(Set(parents.map(\.key)).count == parents.count, "gives each node its own key")
    return flaws
  }
}

/// A list and the array that it should equal, edited in step.
struct Twins<Element: TestElement> {
  var list: IdentifiedList<Element>
  var array: [Element]

  init(count: Int, shape: TreeShape) {
    array = (0..<count).map { Element(number: $0, version: 0) }
    list = IdentifiedList(array, shape: shape)
  }

  var flaws: [String] { list.flaws(against: array) }

  /// How `==` and the diff between two versions differ from those of their arrays.
  func flaws(since old: Twins) -> [String] {
    let (changes, flat) = (
      Changeset(from: old.list, to: list), Changeset(from: old.array, to: array)
    )
    var flaws: [String] = []
    if (old.list == list) != (old.array == array) { flaws.append("==") }
    if changes.replay(on: old.array, taking: array) != array { flaws.append("replay") }
    if (changes.removed, changes.inserted, changes.updated)
      != (flat.removed, flat.inserted, flat.updated)
    {
      flaws.append("\(changes) is not \(flat)")
    }
    if changes.moved != changes.moved.sorted(by: { $0.to < $1.to }) { flaws.append("order") }
    let stretches = list.root.stretchesToCompare(from: old.list.root)
    let shortestRun = zip(stretches, stretches.dropFirst())
      .map { $1.new.offsets.lowerBound - $0.new.offsets.upperBound }.min()
    if changes.moved.count <= shortestRun ?? .max, changes.moved.count != flat.moved.count {
      flaws.append("\(changes.moved.count) moves, where \(flat.moved.count) would do")
    }
    return flaws
  }

  mutating func insert(_ element: Element, at index: Int) {
    let known = array.firstIndex { $0.id == element.id }
    #expect(list.insert(element, at: index) == (known == nil, known ?? index))
    if known == nil { array.insert(element, at: index) }
  }

  mutating func remove(at index: Int) {
    #expect(list.remove(id: array[index].id) == array.remove(at: index))
  }

  mutating func move(from: Int, to: Int) {
    list.move(id: array[from].id, to: to)
    array.insert(array.remove(at: from), at: to)
  }

  mutating func edit(at index: Int) {
    list[id: array[index].id]?.version += 1
    array[index].version += 1
  }

  /// Every list that is one insertion, removal, move or edit away.
  func neighbours(adding number: Int) -> [Twins] {
    func changed(_ change: (inout Twins) -> Void) -> Twins {
      var copy = self
      change(&copy)
      return copy
    }
    let new = Element(number: number, version: 0)
    return (0...array.count).map { index in changed { $0.insert(new, at: index) } }
      + array.indices.flatMap { index in
        [changed { $0.remove(at: index) }, changed { $0.edit(at: index) }]
          + array.indices.map { to in changed { $0.move(from: index, to: to) } }
      }
  }
}
