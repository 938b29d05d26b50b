import ChairliftLists
import ChairliftText

extension HeadlessList {
  /// The error for when something that a test names is not on screen, or cannot do what was asked.
  public struct LookupError: Error, CustomStringConvertible {
    /// A description of what went wrong.
    public let problem: String
    /// The lines that were on screen at the time.
    public let visibleText: [String]
    /// Whether it was there, but disabled or busy.
    var isRefusal: Bool = false

    /// The problem, followed by the lines that were on screen.
    public var description: String {
      (["\(problem) On screen:"] + visibleText.map { "  | \($0)" }).joined(separator: "\n")
    }
  }

  /// Which of the controls or rows that have a name a lookup takes.
  enum Aim {
    case firstMatch
    case match(offset: Int)
    /// An explorer has found it already.
    case control(VisibleControl)
    case row(LiveRow)
  }

  /// Acts on the second, the third or a later one of several controls or rows that have the same
  /// name.
  ///
  /// For example, `try list.onMatch(2) { try $0.select("Milk") }`.
  ///
  /// - Parameters:
  ///   - number: Which match to use. The first is number 1.
  ///   - action: Uses the list. Each lookup in it takes that match.
  public func onMatch(_ number: Int, _ action: (HeadlessList) throws -> Void) throws {
    guard number > 0 else { throw failure("Matches are counted from 1.") }
    try aiming(at: .match(offset: number - 1)) { try action(self) }
  }

  /// The bar buttons, if there are any, and then the list.
  var picture: [String] {
    let bar = barButtons.map { "[\($0.title)]" }.joined(separator: " ")
    return (bar.isEmpty ? [] : [bar]) + visibleText
  }

  func failure(_ problem: String, isRefusal: Bool = false) -> LookupError {
    LookupError(problem: problem, visibleText: picture, isRefusal: isRefusal)
  }

  /// The first enabled control of a kind on screen that has this title or label, or else draws this.
  func control(_ kind: String, _ name: String, inRow rowText: String?) throws -> VisibleControl {
    if case .control(let control) = aim { return control }
    try requireReach()
    let rows = try rowText.map(rows(showing:)) ?? host.frame.tiles.map(\.row)
    let named = controls(named: name, in: rows)
    let matches = try aimed(named.filter { $0.node.controlKind == kind }, name)
    if let enabled = matches.first(where: { $0.node.obstacle == nil }) { return enabled }
    if let obstacle = matches.first?.node.obstacle {
      throw failure("The \(kind) \"\(name)\" is \(obstacle).", isRefusal: true)
    }
    if let other = named.first?.node.controlKind {
      throw failure("\"\(name)\" is a \(other), not a \(kind).")
    }
    let isCutOff = host.frame.tiles.contains { tile in
      rows.contains(tile.row)
        && tile.node.controls(includingFallbacks: true).contains {
          $0.node.isTitled(name) && $0.node.controlKind == kind
        }
    }
    throw failure(
      isCutOff
        ? "The \(kind) \"\(name)\" is in a visible row, but is cut off."
        : "No visible \(kind) is called \"\(name)\"\(rowText.map { " in the row \"\($0)\"" } ?? "")."
    )
  }

  /// The first row on screen that shows `text` and has no `problem`. If all have one, it throws the
  /// first's. A problem is the end of a sentence about the row.
  func row(showing text: String, problem: (LiveRow) -> String?) throws -> LiveRow {
    if case .row(let row) = aim { return row }
    let rows = try aimed(rows(showing: text), text)
    if let able = rows.first(where: { problem($0) == nil }) { return able }
    let isDisabled = rows[0].node.style.isDisabled
    let reason = isDisabled ? "is disabled" : problem(rows[0]) ?? ""
    throw failure("The row \"\(text)\" \(reason).", isRefusal: isDisabled)
  }

  /// The visible controls of any kind that have a name, with the surest match first.
  func controls(named name: String, in rows: [LiveRow]) -> [VisibleControl] {
    let controls = host.frame.controls
    let visible = rows.flatMap { row in controls.filter { $0.row === row } }
    return visible.filter { $0.node.isTitled(name) }
      + visible.filter {
        !$0.node.isTitled(name) && ($0.text == name || $0.node.names.contains(name))
      }
  }

  /// At least one row, with the surest first.
  func rows(showing text: String) throws -> [LiveRow] {
    try requireReach()
    let line = text.drop(while: \.isWhitespace)
    let matches = host.frame.tiles.enumerated().compactMap { index, tile in
      let isDrawn =
        tile.row.marks.detail == text || text.isEmpty && tile.node.rowName.isEmpty
        || tile.lines.contains { !line.isEmpty && $0.text.drop(while: \.isWhitespace) == line }
      return (tile.node.match(text) ?? (isDrawn ? .other : nil)).map {
        (row: tile.row, rank: ($0, tile.slot.path == nil ? 1 : 0, index))
      }
    }
    guard !matches.isEmpty else {
      throw failure("No visible row shows \"\(text)\" as the whole text of an element or a line.")
    }
    return matches.sorted { $0.rank < $1.rank }.map(\.row)
  }

  func aimed<Match>(_ matches: [Match], _ name: String) throws -> [Match] {
    guard case .match(let offset) = aim else { return matches }
    guard offset < matches.count else {
      throw failure("There is no match number \(offset + 1) for \"\(name)\".")
    }
    return [matches[offset]]
  }
}

extension Node {
  /// Why this control takes no input.
  var obstacle: String? {
    style.isDisabled ? "disabled" : control?.face.isBusy == true ? "busy with its last tap" : nil
  }
}
