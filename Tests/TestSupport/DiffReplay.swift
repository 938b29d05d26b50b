import ChairliftDiff
import StrictListModel

public struct Row: Identifiable, Hashable, Sendable {
  public var id: Int
  public var version: Int

  public init(id: Int, version: Int = 0) {
    self.id = id
    self.version = version
  }
}

public struct Group: Identifiable, Equatable, Sendable {
  public var id: Int
  public var rows: [Row]

  public init(id: Int, rows: [Row]) {
    self.id = id
    self.rows = rows
  }
}

/// Whether the stages, replayed through the strict view, show each stage's model and end on `new`.
public func stagesReplay(from old: [Group], to new: [Group]) throws -> Bool {
  var view = StrictListView(old.map(\.rows))
  var model = old
  for stage in SectionedChangeset(from: old, to: new, items: \.rows).stages {
    try view.perform(
      BatchOperations(stage.batch), before: model.map(\.rows.count),
      after: stage.sections.map(\.rows.count)
    ) { stage.sections[$0.section].rows[$0.item] }
    model = stage.sections
    let showsModel = view.cells.elementsEqual(model) {
      $0.elementsEqual($1.rows) { $0.id == $1.id }
    }
    if stage.batch.isEmpty || !showsModel { return false }
  }
  return model == new && view.cells == new.map(\.rows)
}

extension Changeset {
  /// Builds the new list from the old one, taking from `new` only what is inserted or updated.
  public func replay<Element>(on old: [Element], taking new: [Element]) -> [Element] {
    var old = old
    for update in updated { old[update.from] = new[update.to] }
    let leaving = Set(removed + moved.map(\.from))
    var result = old.indices.filter { !leaving.contains($0) }.map { old[$0] }
    let arriving = inserted.map { ($0, new[$0]) } + moved.map { ($0.to, old[$0.from]) }
    for (offset, element) in arriving.sorted(by: { $0.0 < $1.0 }) {
      result.insert(element, at: offset)
    }
    return result
  }
}

extension SeededRandom {
  /// Removes, inserts, moves and edits. New ids are below `ids`, so a small limit makes repeats.
  public mutating func edit(_ rows: [Row], times: Int, ids: Int) -> [Row] {
    var rows = rows
    for _ in 0..<times {
      switch rows.isEmpty ? 0 : below(4) {
      case 0: rows.insert(Row(id: below(ids)), at: below(rows.count + 1))
      case 1: rows.remove(at: below(rows.count))
      case 2: rows[below(rows.count)].version += 1
      default:
        let row = rows.remove(at: below(rows.count))
        rows.insert(row, at: below(rows.count + 1))
      }
    }
    return rows
  }
}
