import ChairliftLists
import ChairliftText

extension HeadlessList {
  /// Something that a test asked for is not on screen, or cannot do what was asked.
  public struct LookupError: Error, CustomStringConvertible {
    /// What went wrong.
    public let problem: String
    /// What was on screen.
    public let visibleText: [String]

    /// The problem, and then the screen.
    public var description: String {
      (["\(problem) On screen:"] + visibleText.map { "  | \($0)" }).joined(separator: "\n")
    }
  }

  func failure(_ problem: String) -> LookupError {
    LookupError(problem: problem, visibleText: visibleText)
  }

  /// The first enabled control on screen whose title, as `title` reads it, or label is `name`.
  func control(_ kind: String, _ name: String, title: (Node.Kind) -> String?) throws
    -> VisibleControl
  {
    let matches = list.frame.controls.filter {
      guard let title = title($0.node.kind) else { return false }
      return title == name || $0.node.accessibilityLabel == name
    }
    guard !matches.isEmpty else { throw failure("No visible \(kind) is called \"\(name)\".") }
    guard let enabled = matches.first(where: { !$0.node.style.isDisabled }) else {
      throw failure("The \(kind) \"\(name)\" is disabled.")
    }
    return enabled
  }

  /// The first row on screen that has an element whose text or label is exactly `text`.
  func row(showing text: String) throws -> LiveRow {
    func shows(_ node: Node) -> Bool {
      if case .native(let native) = node.kind { return shows(native.fallback) }
      return node.kind == .text(text) || node.accessibilityLabel == text
        || node.children.contains(where: shows)
    }
    let rows = list.frame.tiles.filter { shows($0.row.node) }
    guard let tile = rows.first(where: { $0.slot.path != nil }) ?? rows.first else {
      throw failure("No visible row shows \"\(text)\".")
    }
    return tile.row
  }
}
