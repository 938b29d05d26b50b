import ChairliftLists
import ChairliftText

/// What the hint line is offering, so that the next key chooses from it.
@MainActor
enum Offer {
  case commands(of: LiveRow)
  case bar([BarButton])
  case menu(of: BarButton)
  case index
  case options(of: ControlPath, in: LiveRow)

  /// What to show. It is empty if there is nothing to choose.
  func hints(in list: TextList) -> [String] {
    switch self {
    case .commands(let row): return Self.numbered(row.allActions)
    case .bar(let buttons): return Self.numbered(buttons.map(\.title))
    case .menu(let button): return Self.numbered(button.menu ?? [])
    case .index:
      let titles = list.driver.indexTitles.map(\.title)
      return titles.isEmpty ? [] : ["Go to: " + titles.joined(separator: " ")]
    case .options(let path, let row):
      let titles = row.node.control(at: path)?.control?.optionTitles ?? []
      return (titles.count > 9 ? ["a first letter"] : []) + Self.numbered(titles)
    }
  }

  private static func numbered(_ commands: [RowAction]) -> [String] {
    numbered(
      commands.map { [$0.icon?.symbolText, $0.title].compactMap { $0 }.joined(separator: " ") })
  }

  /// As many as there are digit keys.
  private static func numbered(_ titles: [String]) -> [String] {
    titles.prefix(9).enumerated().map { "\($0 + 1) \($1)" }
  }
}

extension Control {
  /// The option of a picker that a digit numbers, or else the next one that starts with a letter.
  func value(ofOptionFor key: String) -> ControlValue? {
    if let number = Int(key) { return value(ofOption: number - 1) }
    let titles = optionTitles
    let matches = titles.indices.filter { titles[$0].lowercased().hasPrefix(key.lowercased()) }
    return (matches.first { $0 > chosenOption ?? 0 } ?? matches.first).flatMap(value(ofOption:))
  }
}
