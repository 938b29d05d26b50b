import Chairlift
import ChairliftText
import TestSupport
import Testing

@testable import ChairliftTerminal

@MainActor
struct TerminalScenarioTests {
  @Test(arguments: HostScenario.allCases, InputDevice.allCases)
  func theSharedSuite(scenario: HostScenario, device: InputDevice) async throws {
    let (screen, play) = scenario.script
    let page = Page(screen, size: (columns: 50, lines: 20), clock: ContinuousClock())
    page.open()
    try await play(TerminalUser(page: page, device: device))
  }

  @Test(arguments: seeds(0..<6)) func theFormWalk(seed: Int) async throws {
    let walk = FormWalk(seed: seed)
    let page = Page(walk.screen, size: (columns: 50, lines: 12), clock: ContinuousClock())
    page.open()
    try await walk.run(steps: 80, as: TerminalUser(page: page, device: .mouse))
  }
}

/// It sends the bytes that a terminal would.
@MainActor
private struct TerminalUser: HostUser {
  let page: Page
  let device: InputDevice

  var rows: [String] { page.list.frame.tiles.map { $0.lines.map(\.text).joined(separator: "\n") } }

  var focusedField: String? {
    page.list.frame.tiles.compactMap { tile in
      tile.lines.joined().first(where: \.hasCaret)?.control.flatMap(tile.node.control)
    }.first?.control?.title
  }

  func settle() async { await nextTurn() }

  func use(_ control: String) async throws {
    guard device == .keyboard else {
      let found = try #require(page.list.frame.controls.first { $0.node.control?.title == control })
      return await send("\u{1B}[<0;\(found.x + 1);\(found.y + 2)M")
    }
    try await tab { page.cursor.control?.control?.title == control }
    if focusedField == nil { await send("\r") }
  }

  func type(_ text: String) async { await send(text.replacing("\n", with: "\r")) }

  func select(_ row: String) async throws {
    try await reach(row, button: 0, key: row == "a" ? "\r" : " ")
  }

  func choose(_ command: String, on row: String) async throws {
    try await reach(row, button: 2, key: "m")
    let hints = try #require(page.wholeScreen.last?.text)
    await send(String(try #require(hints.split(separator: " \(command)").first?.last)))
  }

  func move(_ row: String, onto next: String) async throws {
    try await reach(
      row, button: nil, key: tile(row).y < tile(next).y ? "\u{1B}[1;2B" : "\u{1B}[1;2A")
  }

  func refresh() async { await send("\u{12}") }

  func delete(_ row: String) async throws {
    guard device == .keyboard else { return try await click(in: row) { $0 == .deleteControl } }
    try await reach(row, button: nil, key: "\u{1B}[3~")
  }

  func pick(_ option: String, from picker: String) async throws {
    let options = try #require(tile(picker).node.controls().first?.node.control?.optionTitles)
    let indices = try [value(of: picker), option].map { try #require(options.firstIndex(of: $0)) }
    for _ in 0..<abs(indices[1] - indices[0]) {
      try await step(picker, isUp: indices[1] > indices[0])
    }
  }

  func step(_ control: String, isUp: Bool) async throws {
    guard device == .mouse else {
      try await tab { page.cursor.control?.control?.title == control }
      return await send(isUp ? "\u{1B}[C" : "\u{1B}[D")
    }
    let aim = ((Double(try value(of: control)) ?? 0) + (isUp ? 50 : -50)) / 100
    try await click(in: control) {
      if case .track(let fraction) = $0 {
        abs(fraction - aim) < 0.1
      } else {
        $0 == .step(isUp ? 1 : -1)
      }
    }
  }

  func chooseFromIndex(_ title: String) async { await send("i" + title.lowercased()) }

  func marks(of row: String) throws -> Set<String> {
    let names = [
      "(•)": "selected", "[x]": "selected", "(-)": "delete", "≡": "handle", "✓": "checkmark",
      "›": "disclosure",
    ]
    let words = try tile(row).lines[0].text.split(separator: " ").map(String.init)
    return Set(words.compactMap { names[$0] ?? ($0 != row && $0.first!.isLetter ? $0 : nil) })
  }

  func value(of control: String) throws -> String {
    let words = try tile(control).lines[0].text.split(separator: " ").dropFirst()
    return words.filter { $0.first!.isLetter || $0.first!.isNumber }.joined(separator: " ")
  }

  func showsPicture(in row: String) throws -> Bool { try tile(row).lines[0].text.contains("(pic)") }

  func controlsInOrder() async throws -> [String] {
    var names: [String] = []
    page.cursor.settle()
    while let name = page.cursor.control?.control?.title, !names.contains(name) {
      names.append(name)
      await send("\t")
    }
    return names
  }

  func place(of start: String) throws -> (x: Double, lines: Int) {
    let tile = try #require(page.list.frame.tiles.first { $0.lines[0].text.contains(start) })
    let line = tile.lines[0].text
    return (
      8 * Double(line[..<(try #require(line.firstRange(of: start))).lowerBound].count),
      tile.lines.count
    )
  }

  private func tile(_ row: String) throws -> Tile {
    try #require(
      page.list.frame.tiles.first {
        $0.lines.first?.text.split(separator: " ").contains { $0 == row || $0 == "[\(row)]" }
          == true
      })
  }

  private func click(in row: String, on isAim: (Glyph.Role?) -> Bool) async throws {
    let tile = try tile(row)
    let column = try #require(tile.lines[0].firstIndex { isAim($0.role) })
    await send("\u{1B}[<0;\(tile.x + column + 1);\(tile.y + 2)M")
  }

  private func reach(_ row: String, button: Int?, key: String) async throws {
    let tile = try tile(row)
    if device == .mouse, let button { return await send("\u{1B}[<\(button);6;\(tile.y + 2)M") }
    try await tab { page.cursor.target?.row === tile.row && page.cursor.target?.path == nil }
    await send(key)
  }

  private func tab(until isThere: () -> Bool) async throws {
    page.cursor.settle()
    for _ in 0..<20 where !isThere() { await send("\t") }
    try #require(isThere())
  }

  private func send(_ bytes: String) async {
    var decoder = KeyDecoder()
    for key in decoder.decode(Array(bytes.utf8)) { #expect(page.handle(key)) }
    await settle()
    page.cursor.settle()
  }
}
