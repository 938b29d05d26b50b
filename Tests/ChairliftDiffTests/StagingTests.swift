import ChairliftDiff
import TestSupport
import Testing

struct StagingTests {
  func group(_ id: Int, _ rows: Int...) -> Group {
    Group(id: id, rows: rows.map { Row(id: $0) })
  }

  /// Every list of at most `sections` sections and `rows` rows in all.
  static func models(sections: Int, ids: [Int], rows: Int, of alphabet: [Row]) -> [[Group]] {
    let groups = ids.flatMap { id in lists(of: alphabet, upTo: rows).map { Group(id: id, rows: $0) }
    }
    return lists(of: groups, upTo: sections).filter { $0.flatMap(\.rows).count <= rows }
  }

  @Test(
    arguments: [
      models(sections: 2, ids: [0, 1], rows: 3, of: [Row(id: 0), Row(id: 1)]),
      models(
        sections: 2, ids: [0, 1], rows: 2, of: [Row(id: 0), Row(id: 0, version: 1), Row(id: 1)]),
      models(sections: 3, ids: [0, 1, 2], rows: 1, of: [Row(id: 0)]),
    ].map(Models.init))
  func everySmallPairReplays(models: Models) throws {
    #expect(models.all.count > 100)
    for old in models.all {
      for new in models.all where try !stagesReplay(from: old, to: new) {
        Issue.record("\(old) -> \(new)")
        return
      }
    }
  }

  struct Models: CustomTestStringConvertible {
    let all: [[Group]]
    var testDescription: String { "\(all.count) models" }
  }

  @Test(arguments: 0..<60) func largeRandomPairsReplay(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let ids = seed % 2 == 0 ? 40 : Int.max
    let old = (0..<random.below(20)).map { id in
      Group(id: id, rows: (0..<random.below(50)).map { _ in Row(id: random.below(ids)) })
    }
    var new = random.edit(old.map { Row(id: $0.id) }, times: random.below(8), ids: 25).map { row in
      let rows = old.first { $0.id == row.id }?.rows ?? []
      return Group(id: row.id, rows: random.edit(rows, times: random.below(10), ids: ids))
    }
    for _ in 0..<30 where !new.isEmpty {
      guard let row = new[random.below(new.count)].rows.popLast() else { continue }
      new[random.below(new.count)].rows.insert(row, at: 0)
    }
    #expect(try stagesReplay(from: old, to: new))

    guard ids == .max, Set(new.map(\.id)).count == new.count else { return }
    let changes = SectionedChangeset(from: old, to: new, items: \.rows)
    let kept = new.compactMap { new in old.first { $0.id == new.id }.map { ($0, new) } }
      .map { (old: $0.rows.map(\.id), new: $1.rows.map(\.id)) }
    let everyOld = Set(kept.flatMap(\.old))
    let within = kept.map { fewestMoves($0.old, $0.new) }
    let across = kept.map { everyOld.intersection($0.new).subtracting($0.old).count }
    #expect(changes.rows.moved.count == (within + across).reduce(0, +))
    #expect(changes.sections.moved.count == fewestMoves(old.map(\.id), new.map(\.id)))
  }

  @Test func aRowThatChangesSectionIsOneMove() {
    let changes = SectionedChangeset(
      from: [group(0, 1, 2), group(1, 3)], to: [group(0, 1), group(1, 2, 3)], items: \.rows)
    let move = Move(from: RowPath(section: 0, item: 1), to: RowPath(section: 1, item: 0))
    #expect(changes.stages.map(\.batch.movedRows) == [[move]])
    #expect(changes.stages.map(\.batch.count) == [1])
  }

  @Test func aRowLeavingARemovedSectionIsInserted() {
    let changes = SectionedChangeset(
      from: [group(0, 1), group(1, 2)], to: [group(1, 1, 2)], items: \.rows)
    #expect(changes.rows.moved.isEmpty)
    #expect(changes.stages.map(\.sections) == [[group(1, 2)], [group(1, 1, 2)]])
  }

  @Test func equalListsNeedNoStage() {
    let changes = SectionedChangeset(from: [group(0, 1)], to: [group(0, 1)], items: \.rows)
    #expect(changes.isEmpty)
    #expect(changes.stages.isEmpty)
  }
}
