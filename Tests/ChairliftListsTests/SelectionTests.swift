import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct SelectionTests {
  let gate = Gate()
  let answers = Box([() -> Void]())

  /// Answers in order, once the gate is open.
  func late<Value>(_ box: Box<Value>) -> (Value) -> Void {
    { [gate, answers] new in
      answers.value.append { box.value = new }
      Task {
        await gate.wait()
        answers.value.removeFirst()()
      }
    }
  }

  func answer(_ list: HeadlessList) async {
    gate.open()
    for _ in 0..<4 {
      await nextTurn()
      list.flush()
    }
  }

  @Test func aSetFollowsItsIDsAndNeverReportsOneThatHasGone() throws {
    let (items, chosen) = (Box([1, 2, 3]), Box<Set>([1, 3]))
    let list = HeadlessList { numbers(items.value).selection(chosen.value) { chosen.value = $0 } }
    items.value = [3, 4, 2]
    #expect(list.text == ["[x] 3", "[ ] 4", "[ ] 2"] && chosen.value == [1, 3])
    _ = list.takeUpdates()
    try list.select("4")
    #expect(chosen.value == [3, 4])
    #expect(list.takeUpdates().map(\.patched) == [[.row(path(0, 1))]])
  }

  @Test func aSetIsNeverTakenForOneIDAndANilSetIsNoSelection() async throws {
    let chosen = Box<Set<Int>?>(nil)
    let reports = try await reports {
      let list = HeadlessList { numbers([1]).selection(chosen.value) { chosen.value = $0 } }
      #expect(list.text == ["1"])
      chosen.value = []
      try list.select("1")
      let fallback = HeadlessList {
        numbers([1]).selection(chosen.value ?? []) { chosen.value = $0 }
      }
      #expect(list.text == ["[x] 1"] && fallback.text == ["[x] 1"])
    }
    #expect(reports.isEmpty)
  }

  @Test func aChoiceThatTheStoreRefusesIsUndoneAtOnce() throws {
    let store = Store(Set<Int>()) { (set: inout Set<Int>, new: Set<Int>) in
      if new.count <= 2 { set = new }
    }
    let list = HeadlessList { numbers(1...3).selection(store.state) { store.send($0) } }
    for row in ["1", "2", "3"] { try list.select(row) }
    #expect(list.selectedIDs == [1, 2])
  }

  @Test(arguments: [true, false]) func tapsInTwoSectionsShowAtOnceAndAllReachTheState(
    isShared: Bool
  )
    async throws
  {
    let first = Box(Set<Int>())
    let second = isShared ? first : Box([])
    let list = HeadlessList {
      numbers(1...2, id: "a").selection(first.value, onChange: late(first))
      numbers(3...4, id: "b").selection(second.value, onChange: late(second))
    }
    for row in ["1", "3", "2", "4", "4"] { try list.select(row) }
    #expect(list.selectedIDs == [1, 2, 3])
    await answer(list)
    #expect(
      [first.value, second.value] == (isShared ? [[1, 2, 3], [1, 2, 3]] : [[1, 2], [3]]))
    #expect(list.selectedIDs == [1, 2, 3])
  }

  @Test(arguments: [3, nil]) func oneSelectionInTwoSectionsEndsOnTheLastTap(start: Int?)
    async throws
  {
    let chosen = Box(start)
    let list = HeadlessList {
      numbers(1...2, id: "a").selection(chosen.value, onChange: late(chosen))
      numbers(3...4, id: "b").selection(chosen.value, onChange: late(chosen))
    }
    for row in [1, 3, 1, 3] {
      try list.select("\(row)")
      if start != nil { #expect(list.selectedIDs == [row]) }
    }
    await answer(list)
    #expect(chosen.value == 3 && list.selectedIDs == [3])
  }

  @Test func idsOfTheWrongTypeAreReported() async {
    let reports = await reports {
      _ = HeadlessList { numbers(1...2).selection(Set(["1"])) { _ in } }
    }
    #expect(reports.map(\.remedy) == ["Keep the selection as ids of type Int."])
  }

  @Test func nilTurnsTappingSelectingAndMovingOff() {
    let list = HeadlessList {
      ListSection(id: 0, items: 1...2, itemID: \.self) { Element.text("\($0)").onSelect(nil) }
        .selection(Set([1]), onChange: nil).onMove(nil)
    }
    #expect(list.text == ["1", "2"])
    #expect(throws: HeadlessList.LookupError.self) { try list.select("1") }
    #expect(throws: HeadlessList.LookupError.self) { try list.beginDrag("1") }
  }

  @Test func aHeadingFoldsInEditModeAndIsNeverSelected() throws {
    let (isOpen, chosen) = (Box(false), Box(Set<Int>()))
    let list = HeadlessList {
      ListOption.editing(true)
      ListSection(id: 0, items: [100], itemID: \.self) { _ in
        Expandable("Folder", isExpanded: isOpen.value) {
          isOpen.value = $0
        } rows: {
          Rows(1...2, itemID: \.self) { Element.text("\($0)") }
        }
      }
      .selection(chosen.value) { chosen.value = $0 }
    }
    for row in ["Folder", "2"] { try list.select(row) }
    #expect(chosen.value == [2] && list.text.dropFirst() == ["[ ] 1", "[x] 2"])
  }

  @Test func unfoldingAmongManyItemsIsOneInsertAndBuildsOnlyWhatIsSeen() throws {
    let open = Box<Int?>(nil)
    var built = 0
    func child(_ number: Int) -> Element {
      built += 1
      return .text("c\(number)")
    }
    let list = HeadlessList(lines: 5) {
      ListSection(id: 0, items: 0..<500, itemID: \.self) { group in
        Expandable("g\(group)", isExpanded: open.value == group) { _ in
          open.value = group
        } rows: {
          Rows(0..<100, itemID: \.self) {
            child($0)
          }
        }
      }
    }
    _ = list.takeUpdates()
    try list.select("g1")
    #expect(list.text.suffix(3) == ["c0", "c1", "c2"] && built < 10)
    #expect(list.batches.count == 1)
  }

  @Test func editModeGivesEachRowTheControlsThatItCanUse() throws {
    let delete = RowAction("Delete", icon: .symbol("trash"), color: .warning, isDestructive: true) {
    }
    let list = HeadlessList(columns: 12) {
      ListOption.editing(true)
      ListSection(id: 0) {
        Element.text("a").swipeActions([delete])
        Element.text("b").swipeActions([delete], edge: .leading).accessory(.disclosure)
        Element.text("c").swipeActions([delete]).disabled(true)
      }
      ListSection(id: 1, items: [1], itemID: \.self) { _ in Element.text("d").swipeActions([delete])
      }
      .selection(Set([1])) { _ in }.onMove(of: Int.self) { _ in }
    }
    #expect(list.text == ["(-) a", "b          ›", "c", "[x] d      ≡"])
    #expect(throws: HeadlessList.LookupError.self) { try list.delete("d") }
    let action = try #require(list.actions(of: "a").first)
    #expect(action.icon == .symbol("trash") && action.color == .warning)
  }

  @Test func theIndexListsOnlySectionsWithRows() throws {
    let list = HeadlessList(lines: 3) {
      numbers(0..<9, id: "a").indexTitle("A")
      numbers([], id: "b").indexTitle("B").emptyState { Element.text("None") }
      numbers(20..<29, id: "c").header("Header").indexTitle("C")
    }
    #expect(list.indexTitles == ["A", "C"])
    try list.chooseFromIndex("C")
    #expect(list.text == ["Header", "20", "21"])
  }
}
