import TestSupport
import Testing

@testable import ChairliftDiff

/// `IdentifiedList` against an array, with nodes so small that a few elements reach every case.
struct TreeTests {
  @Test(arguments: TreeShape.tiny)
  func everySizeIsBuiltSound(shape: TreeShape) {
    for count in 0...80 { #expect(Twins<Row>(count: count, shape: shape).flaws == [], "\(count)") }
  }

  @Test(arguments: TreeShape.tiny.prefix(3))
  func everySingleChangeToASmallList(shape: TreeShape) {
    for count in 0...12 {
      let old = Twins<Row>(count: count, shape: shape)
      for new in old.neighbours(adding: 100) {
        #expect(new.flaws + new.flaws(since: old) == [], "\(new.array)")
      }
      #expect(old.flaws == [])
    }
  }

  @Test(arguments: TreeShape.tiny.prefix(2))
  func everyPairOfChangesWithCollidingIDs(shape: TreeShape) {
    let old = Twins<Collider>(count: 4, shape: shape)
    for middle in old.neighbours(adding: 100) {
      for new in middle.neighbours(adding: 101) {
        #expect(new.flaws + new.flaws(since: old) == [], "\(new.array)")
      }
    }
  }

  @Test(arguments: TreeShape.tiny)
  func itGrowsAndShrinksAtEachEndAndInTheMiddle(shape: TreeShape) {
    for place in [0.0, 0.5, 1] {
      var twins = Twins<Row>(count: 0, shape: shape)
      for id in 0..<50 {
        twins.insert(Row(id: id), at: Int(Double(id) * place))
        #expect(twins.flaws == [])
      }
      for count in (0..<50).reversed() {
        twins.remove(at: Int(Double(count) * place))
        #expect(twins.flaws == [])
      }
    }
  }

  @Test(arguments: TreeShape.tiny + [.standard])
  func forkedVersionsStayApartAndDiffAgainstOneAnother(shape: TreeShape) {
    let size = shape.leafSize * shape.branchSize * 2
    walk(from: Twins<Row>(count: size, shape: shape), steps: size > 100 ? 60 : 400)
    walk(from: Twins<Collider>(count: min(size, 40), shape: shape), steps: 150)
  }

  @Test func keysThatComeRoundAgainSkipThoseInUse() {
    var twins = Twins<Row>(count: 20, shape: TreeShape.tiny[1])
    twins.list.lookup.lastKey = TreeIndex.rootKey &- TreeIndex.keyStep
    for id in 20..<40 { twins.insert(Row(id: id), at: id) }
    #expect(twins.flaws == [])
  }

  @Test func theDiffAndEqualityReadOnlyWhatChanged() {
    final class Tally { var reads = 0 }
    struct Counted: Identifiable, Equatable {
      let number: Int
      let tally: Tally
      var id: Int {
        tally.reads += 1
        return number
      }

      static func == (left: Counted, right: Counted) -> Bool { left.id == right.id }
    }
    let tally = Tally()
    let old = IdentifiedList((0..<20_000).map { Counted(number: $0, tally: tally) })
    var (moved, touched) = (old, old)
    tally.reads = 0
    moved.move(id: 19_000, to: 5)
    for id in [10, 19_990] { touched[id: id] = Counted(number: id, tally: tally) }
    #expect(Changeset(from: old, to: moved) == Changeset(moved: [Move(from: 19_000, to: 5)]))
    #expect(old != moved && old == touched)
    #expect(tally.reads < 600)
  }

  @Test func whatPassesAnUntouchedRunMovesEvenIfTheRunIsShorter() {
    let old = Twins<Row>(count: 400, shape: TreeShape.tiny[1])
    var new = old
    for _ in 0..<8 { new.move(from: 0, to: 11) }
    new.edit(at: 399)
    #expect(Changeset(from: old.array, to: new.array).moved.count == 4)
    #expect(Changeset(from: old.list, to: new.list).moved.count == 8)
    #expect(new.flaws(since: old) == [])
  }

  @Test func whenLittleIsSharedTheMovesAreTheFewest() {
    let old = Twins<Row>(count: 18, shape: TreeShape.tiny[1])
    var new = old
    for _ in 0..<10 { new.move(from: 0, to: 17) }
    #expect(new.list.root.unsharedStretches(from: old.list.root).count == 2)
    #expect(Changeset(from: old.list, to: new.list).moved.count == 8)
  }

  private func walk<Element>(from start: Twins<Element>, steps: Int) {
    var random = SeededRandom(seed: start.array.count)
    var versions = [start]
    for step in 0..<steps {
      var twins = versions[random.below(versions.count)]
      let parent = twins
      for _ in 0...random.below(4) { twins.change(&random, ids: start.array.count * 2) }
      let other = versions[random.below(versions.count)]
      #expect(twins.flaws + twins.flaws(since: parent) + twins.flaws(since: other) == [], "\(step)")
      versions = versions.suffix(5) + [twins]
    }
    #expect(versions.flatMap(\.flaws) + start.flaws == [])
  }
}

extension Twins {
  /// One of all the ways to change a list. New ids are below `ids`, so that some are there already.
  fileprivate mutating func change(_ random: inout SeededRandom, ids: Int) {
    let page = (0..<[1, 3, ids / 2][random.below(3)]).map { _ in
      Element(number: random.below(ids), version: random.below(100))
    }
    let (new, gap) = (page[0], random.below(array.count + 1))
    guard !array.isEmpty else { return insert(new, at: 0) }
    let (index, other) = (random.below(array.count), random.below(array.count))
    var seen: Set<Element.ID> = []
    let unique = page.filter { seen.insert($0.id).inserted }
    let unknown = unique.filter { new in !array.contains { $0.id == new.id } }
    switch random.below(20) {
    case 0...3: insert(new, at: gap)
    case 4...5: remove(at: index)
    case 6...8: move(from: index, to: other)
    case 9: edit(at: index)
    case 10:
      list[index].version += 1
      array[index].version += 1
    case 11:
      list.swapAt(index, other)
      array.swapAt(index, other)
    case 12:
      list[index] = new
      if let known = array.firstIndex(where: { $0.id == new.id }) { array.swapAt(index, known) }
      array[index] = new
    case 13:
      list[id: array[index].id] = new
      array[index] = new
      array = array.indices.filter { $0 == index || array[$0].id != new.id }.map { array[$0] }
    case 14:
      list.insert(contentsOf: page, at: gap)
      array.insert(contentsOf: unknown, at: gap)
    case 15:
      list.merge(page, at: gap)
      array = array.map { old in unique.first { $0.id == old.id } ?? old }
      array.insert(contentsOf: unknown, at: gap)
    case 16:
      list.removeAll { seen.contains($0.id) }
      array.removeAll { seen.contains($0.id) }
    case 17:
      let range = index..<min(array.count, index + page.count)
      list.removeSubrange(range)
      array.removeSubrange(range)
    case 18:
      list[id: array[index].id] = nil
      array.remove(at: index)
    default:
      list.sort { $0.version < $1.version }
      array.sort { $0.version < $1.version }
    }
  }
}
