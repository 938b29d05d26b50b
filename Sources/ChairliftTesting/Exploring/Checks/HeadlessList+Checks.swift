import ChairliftLists
import ChairliftText

extension HeadlessList {
  /// How the list differs from a fresh render, if it does.
  var staleness: Failure? {
    func failure(_ subject: String, _ problem: String) -> Failure {
      Failure(
        identity: "stale \(subject)", rule: "nothing is stale",
        problem: "\(problem) It is built from something that Observation cannot see, or that a "
          + "native view's `reconfigure(when:)` leaves out.")
    }
    guard let fresh = driver.freshRender() else { return nil }
    if fresh.hasOtherRows {
      return failure("rows", "A fresh render of the list has other rows, or gives them new ids.")
    }
    if fresh.hasOtherTitleBar {
      return failure("bar", "The title bar differs from a fresh render.")
    }
    let drawn = host.frame.tiles.map { (row: $0.row, node: $0.node) }
    guard let stale = fresh.firstStaleRow(among: drawn, comparesMarks: true) else { return nil }
    let (old, new) = (drawn.first { $0.row === stale.row }?.node.words ?? "", stale.fresh.words)
    return failure(
      "row",
      "The row \"\(old)\" differs from a fresh render\(new == old ? "" : ", which is \"\(new)\"").")
  }

  /// What is spinning on screen, as the subject of a sentence.
  var spinner: String? {
    if isRefreshing { return "The refresh indicator" }
    return host.frame.tiles.first(where: \.showsSpinner).map {
      "The spinner in the row \"\($0.node.words)\""
    }
  }
}

extension Node {
  /// All that it says, on one line.
  fileprivate var words: String {
    let parts: [String] =
      if let control {
        [control.title, control.isSecure ? "" : control.text ?? control.valueText]
          + [control.kind == .toggle ? (control.isOn ? "on" : "off") : ""]
      } else {
        names.prefix(1) + contents.map(\.words)
      }
    return parts.filter { !$0.isEmpty }.joined(separator: " ")
  }
}
