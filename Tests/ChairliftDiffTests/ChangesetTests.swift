import ChairliftDiff
import TestSupport
import Testing

struct ChangesetTests {
  @Test func reportsEachKindOfChange() {
    let changes = Changeset(
      from: [Row(id: 1), Row(id: 2), Row(id: 3), Row(id: 4)],
      to: [Row(id: 4, version: 1), Row(id: 1), Row(id: 3), Row(id: 5)])
    #expect(changes.removed == [1])
    #expect(changes.inserted == [3])
    #expect(changes.moved == [Move(from: 3, to: 0)])
    #expect(changes.updated == [Move(from: 3, to: 0)])
  }

  @Test func movingTheFirstRowToTheEndIsOneMove() {
    let changes = Changeset(from: 0..<1000, to: Array(1..<1000) + [0], id: \.self)
    #expect(changes == Changeset(moved: [Move(from: 0, to: 999)]))
  }

  @Test func everySmallPairReplaysAndKeepsWhatItCan() {
    let all = lists(of: [0, 1, 2, 3], upTo: 4)
    for old in all {
      for new in all {
        let changes = Changeset(from: old, to: new) { $0 }
        var unmatched = new
        for id in old {
          if let index = unmatched.firstIndex(of: id) { unmatched.remove(at: index) }
        }
        let isUnique = Set(old).count == old.count && Set(new).count == new.count
        if changes.replay(on: old, taking: new) != new || changes.inserted.count != unmatched.count
          || isUnique && changes.moved.count != fewestMoves(old, new)
        {
          Issue.record("\(old) -> \(new) gave \(changes)")
          return
        }
      }
    }
  }

  @Test(arguments: 0..<30) func randomEditsTakeTheFewestMoves(seed: Int) {
    var random = SeededRandom(seed: seed)
    let old = (0..<random.below(150)).map { Row(id: -$0) }
    var new = random.edit(old, times: random.below(60), ids: .max)
    if seed % 3 == 0 { new.shuffle(using: &random) }
    let changes = Changeset(from: old, to: new)
    #expect(changes.replay(on: old, taking: new) == new)
    #expect(changes.moved.count == fewestMoves(old.map(\.id), new.map(\.id)))
    #expect(changes.updated.allSatisfy { old[$0.from] != new[$0.to] })
    #expect(changes.updated.map(\.to) == changes.updated.map(\.to).sorted())
  }

  @Test(arguments: 0..<6) func scatteredListsTakeTheFewestMoves(seed: Int) {
    var random = SeededRandom(seed: seed)
    let old = (0..<400).map { Row(id: -$0) }
    var new = random.edit(old, times: 40, ids: .max)
    new[..<[new.count, 300, 200][seed % 3]].shuffle(using: &random)
    let changes = Changeset(from: old, to: new)
    #expect(changes.replay(on: old, taking: new) == new)
    #expect(changes.moved.count == fewestMoves(old.map(\.id), new.map(\.id)))
    #expect(changes.inserted.allSatisfy { new[$0].id > 0 })
  }

  @Test(arguments: 0..<20) func largeListsWithRepeatsReplay(seed: Int) {
    var random = SeededRandom(seed: seed)
    let ids = [3, 100, 100_000][seed % 3]
    let old = (0..<3000).map { _ in Row(id: random.below(ids)) }
    let new = random.edit(old, times: [1, 2, 300][random.below(3)], ids: ids)
    #expect(Changeset(from: old, to: new).replay(on: old, taking: new) == new)
  }

  @Test(arguments: 0..<200) func composedChangesReplay(seed: Int) {
    var random = SeededRandom(seed: seed)
    let first = (0..<random.below(8)).map { Row(id: -$0) }
    let second = random.edit(first, times: 4, ids: .max)
    let third = random.edit(second, times: 4, ids: .max)
    let (old, new) = (first.map(\.id), third.map(\.id))
    let both = Changeset(from: first, to: second).followed(by: Changeset(from: second, to: third))
    #expect(both.flaw(oldCount: old.count, newCount: new.count) == nil)
    #expect(both.replay(on: old, taking: new) == new)
    #expect(old.indices.map(OffsetMap(both).newOffset) == old.map(new.firstIndex))
  }
}
