import Chairlift
import ChairliftTesting
import TestSupport
import Testing

/// Faults reported against other list libraries, each replayed through the strict host.
@MainActor
struct ScenarioTests {
  let model = Box([(id: String, rows: [String])]())

  func host(_ sections: [(id: String, rows: [String])]) -> StrictHost {
    model.value = sections
    return StrictHost(height: 10) { [model] in
      for (id, rows) in model.value {
        section(id, rows).header("\(id) \(rows.count)").onMove(of: Character?.self) { move in
          let row = model.value.flatMap(\.rows).filter { $0.first == move.id }
          model.value = model.value.map { id, rows in
            (
              id,
              rows.filter { $0.first != move.id }
                + (move.destinationSection == AnyHashable(id) ? row : [])
            )
          }
        }
      }
    }
  }

  @Test func theServerRepeatsARow() {
    let host = host([("A", ["1", "2", "3"]), ("B", ["x"])])
    model.value = [("A", ["1", "2", "3", "3", "4"]), ("B", ["y"]), ("B", ["z"])]
    #expect(host.texts == ["1", "2", "3", "3", "4", "y", "z"])
  }

  @Test func aRowChangesSectionWhileBothSectionsChange() {
    let host = host([("A", ["a", "b"]), ("B", ["c"])])
    let b = host.cell(path(0, 1))
    model.value = [("A", ["a"]), ("B", ["b", "c"])]
    #expect(host.texts == ["a", "b", "c"])
    #expect(host.cell(path(1, 0)) === b)
    let headers = host.headers.values.compactMap(\.drawn?.kind)
    #expect(headers.contains(.text("A 1")) && headers.contains(.text("B 2")))
  }

  @Test func aSectionMovesAndOneOfItsRowsChanges() {
    let host = host([("A", ["a", "b", "c"]), ("B", ["d", "e", "f"])])
    model.value = [("B", ["d'", "e", "f"]), ("A", ["a", "b", "c"])]
    #expect(host.texts == ["d'", "e", "f", "a", "b", "c"])
    #expect(host.reloadCount == 1)
  }

  @Test func onlyTheHeaderChanges() {
    let title = Box<String?>("1 item")
    let list = HeadlessList {
      if let title = title.value { section("A", ["a"]).header(title) } else { section("A", ["a"]) }
    }
    _ = list.takeUpdates()
    title.value = "Done"
    #expect(list.text == ["Done", "a"])
    #expect(list.takeUpdates().map(\.patched) == [[.header(section: 0)]])
    title.value = nil
    #expect(list.text == ["a"])
    #expect(list.takeUpdates().map { $0.batch?.isEmpty } == [true])
  }

  @Test(arguments: [2, 5000]) func typingKeepsTheFieldHoweverManyRowsChange(count: Int) {
    let query = Box("")
    let host = StrictHost {
      ListSection(id: "S") { Element.textField("", text: query.value) { query.value = $0 } }
      numbers(0..<count * (2 - query.value.count) / 2)
    }
    let field = host.cell(path(0, 0))
    for text in ["s", "sw"] {
      host.userEnters(text, in: field)
      host.driver.flush()
      #expect(host.cell(path(0, 0)) === field)
      #expect(host.driver.focusedField?.row === field.row)
      #expect(field.drawn?.field?.text == text)
    }
    #expect(host.view.counts == [1, 0])
  }

  @Test func anUpdateDuringAnotherWaitsAndOnlyTheNewestIsKept() async {
    let host = host([("A", ["a", "b", "c"])])
    host.completesLate = true
    model.value = [("A", ["a", "b"])]
    #expect(host.texts == ["a", "b"])
    model.value = [("A", ["x"])]
    await nextTurn()
    model.value = [("A", ["a"])]
    #expect(host.texts == ["a", "b"])
    await nextTurn()
    host.completeBatches()
    await nextTurn()
    #expect(host.view.counts == [1])
    #expect(host.completions.count == 1)
    #expect(host.texts == ["a"])
  }

  @Test func anUpdateWhileOffScreenReloads() {
    let host = host([("A", ["a"])])
    host.isOnScreen = false
    model.value = [("A", ["a", "b"])]
    host.driver.flush()
    host.isOnScreen = true
    #expect(host.texts == ["a", "b"])
    model.value = [("A", ["b"])]
    #expect(host.texts == ["b"])
    #expect(host.reloadCount == 2)
  }

  @Test func aHostThatComesBackIsPutWhereTheReaderWas() {
    let rows = Box(0..<100)
    let host = StrictHost(height: 2) { numbers(rows.value) }
    host.userScrolls(to: 50)
    host.isOnScreen = false
    for first in [-10, -20] {
      rows.value = first..<100
      host.driver.flush()
    }
    host.isOnScreen = true
    host.driver.viewportDidChange()
    #expect(host.texts == ["50", "51"])
  }

  @Test func aScrollWaitsForTheHostAndFollowsItsRow() {
    let rows = Box(0..<100)
    let host = StrictHost(height: 2) { numbers(rows.value) }
    host.isOnScreen = false
    host.driver.scroll(to: .row(70))
    host.driver.flush()
    rows.value = 30..<100
    host.driver.flush()
    host.isOnScreen = true
    host.driver.viewportDidChange()
    #expect(host.texts == ["70", "71"])
  }

  @Test(arguments: [(98, ["99"]), (50, ["50"])])
  func aResizeKeepsAChatAtItsBottomOnlyIfItWasThere(top: Int, expected: [String]) {
    let host = StrictHost(height: 2) {
      ListOption.chat
      numbers(0..<100)
    }
    host.userScrolls(to: top)
    host.height = 1
    host.driver.viewportDidResize()
    #expect(host.texts == expected)
  }

  @Test func aDeletedRowIsToldOnceThatItDisappeared() {
    let rows = Box(["a", "b", "c"])
    var gone: [String] = []
    let host = StrictHost {
      ListSection(id: 0, items: rows.value, itemID: \.self) { row in
        Element.text(row).onDisappear { gone.append(row) }
      }
    }
    rows.value = ["a"]
    host.driver.flush()
    host.driver.viewportDidChange()
    #expect(gone == ["b", "c"])
    #expect(host.driver.row(at: .row(path(0, 2))).slot == nil)
  }

  @Test func anUpdateDuringADragWaitsForTheDrop() throws {
    let host = host([("A", ["a", "b"]), ("B", ["c"])])
    let b = try #require(host.cell(path(0, 1)).row)
    #expect(host.driver.beginDrag(b))
    model.value = [("A", ["a'", "b"]), ("B", ["c"])]
    #expect(host.texts == ["a", "b", "c"])
    host.userDrops(b, near: path(1, 1))
    #expect(host.texts == ["a", "c", "b"])
    host.driver.endDrag()
    #expect(host.texts == ["a'", "c", "b"])
    #expect(host.view.counts == [1, 2])
  }

  @Test func olderMessagesArePrependedWithoutMovingTheScreen() {
    let range = Box(21...40)
    let list = HeadlessList(lines: 7) {
      ListOption.chat
      ListSection(id: "chat") {
        Element.spinner
        Rows(range.value, itemID: \.self) { number in
          for line in 0...number % 3 { Element.text("m\(number).\(line)") }
        }
      }
    }
    list.scroll(to: .top)
    _ = list.takeUpdates()
    #expect(list.text.dropFirst().first == "m21.0")
    range.value = 1...40
    #expect(list.text == ["m20.2", "m21.0", "m22.0", "m22.1", "m23.0", "m23.1", "m23.2"])
    #expect(list.takeUpdates().map(\.isAnimated) == [false])
  }

  @Test func aChangedKindIsReplacedInAStageOfItsOwn() {
    let rows = Box([(id: 1, kind: "photo"), (id: 2, kind: "photo")])
    let list = HeadlessList {
      ListSection(id: 0, items: rows.value, itemID: \.id) {
        ForeignRow(kind: $0.kind, text: "\($0.kind) \($0.id)").reconfigure(when: $0.id)
      }
    }
    _ = list.takeUpdates()
    rows.value = [(2, "video"), (1, "photo")]
    #expect(list.text == ["video 2", "photo 1"])
    let updates = list.takeUpdates()
    #expect(updates.map { $0.batch?.count } == [1, 1])
    #expect(updates.last?.batch?.reloadedRows == [path(0, 0)])
  }
}
