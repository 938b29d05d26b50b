import ChairliftLists
import ChairliftText

/// Something on screen that a step can be done to now.
@MainActor
struct Offer {
  let target: Target
  /// The control or the row itself, if it is one.
  var aim: HeadlessList.Aim = .firstMatch

  init(_ kind: Target.Kind, _ name: String, slot: ListSlot? = nil) {
    target = Target(kind: kind, name: name, slot: slot)
  }

  init(_ found: VisibleControl, _ control: Control) {
    let title = found.node.accessibilityLabel ?? control.title
    target = Target(
      kind: .control(control.kind),
      name: title.isEmpty ? found.node.accessibilityIdentifier ?? "" : title, slot: found.row.slot,
      path: found.path, place: found.row.place)
    aim = .control(found)
  }

  /// `rank` is how many earlier buttons have its title.
  init(_ button: BarButton, rank: Int) {
    target = Target(kind: .barButton, name: button.title, path: [rank])
    aim = .match(offset: rank)
  }

  init(_ tile: Tile) {
    target = Target(
      kind: .row, name: tile.node.rowName, slot: tile.row.slot, place: tile.row.place)
    aim = .row(tile.row)
  }

  /// All that a test might exclude it by. A control goes with its row.
  var names: [String] {
    switch aim {
    case .control(let found):
      found.node.ownNames + [found.node.control?.title, found.row.node.firstText].compactMap { $0 }
    case .row(let row): row.node.ownNames + [target.name]
    case .firstMatch, .match: [target.name]
    }
  }

  /// The least that a test must say to find it.
  func locator(in list: HeadlessList) -> Step.Locator {
    switch aim {
    case .control(let found): return locator(of: found, in: list)
    case .row(let row):
      return .counting((try? list.rows(showing: target.name))?.firstIndex(of: row) ?? 0)
    case .match(let offset): return .counting(offset)
    case .firstMatch: return .name
    }
  }

  private func locator(of found: VisibleControl, in list: HeadlessList) -> Step.Locator {
    func offset(in rows: [LiveRow]) -> Int? {
      list.controls(named: target.name, in: rows)
        .filter { $0.node.controlKind == found.node.controlKind }
        .firstIndex { $0.row === found.row && $0.path == found.path }
    }
    let overall = offset(in: list.host.frame.tiles.map(\.row)) ?? 0
    let rowName = found.row.node.rowName
    if overall == 0 { return .name }
    let isFirstInRow = offset(in: (try? list.rows(showing: rowName)) ?? []) == 0
    return isFirstInRow ? .inRow(rowName) : .counting(overall)
  }
}

extension Step.Locator {
  fileprivate static func counting(_ earlierMatches: Int) -> Step.Locator {
    earlierMatches == 0 ? .name : .match(number: earlierMatches + 1)
  }
}

extension LiveRow {
  fileprivate var place: Target.Place {
    if case .header = slot?.kind { .header } else { isItem ? .item : .fixed }
  }
}

extension Node {
  fileprivate var ownNames: [String] {
    [accessibilityLabel, accessibilityIdentifier].compactMap { $0 }
  }
}
