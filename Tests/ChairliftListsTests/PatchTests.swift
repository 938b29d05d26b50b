import Chairlift
import ChairliftTesting
import TestSupport
import Testing

/// The short ways that an update takes must end where the long ones do.
@MainActor
struct PatchTests {
  @Test(arguments: 0..<6) func aPatchDrawnInPlaceLooksAsAFullLayoutDoes(seed: Int) {
    var random = SeededRandom(seed: seed)
    let layouts: [SectionLayout] = [.list, .grid(columns: 2), .carousel(itemWidth: 110)]
    let texts = Box<[Int: String]>([:])
    func text(_ key: Int) -> Element { .text(texts.value[key] ?? "t\(key)") }
    let list = HeadlessList(columns: 30, lines: 9) {
      ListOption.topBar { text(-1) }
      for index in 0..<3 {
        ListSection(id: index, items: index * 10 + 1..<index * 10 + 10, itemID: \.self) { text($0) }
          .header(isSticky: seed % 2 == 0) { text(index * 10) }
          .layout(layouts[(index + seed) % 3])
      }
    }
    for step in 0..<400 {
      let lines = random.chance(70) ? 1 : [2, 3, 10][random.below(3)]
      texts.value[random.below(31) - 1] = repeatElement("s\(step)", count: lines)
        .joined(separator: "\n")
      list.flush()
      let patched = list.visibleText
      list.scroll(by: 0)
      #expect(patched == list.visibleText, "step \(step)")
      if random.chance(20) { list.scroll(by: random.below(15) - 7) }
    }
  }

  @Test func aHalfHiddenLineOfAGridThatGrowsLeavesTheRowsUnderItStill() {
    let text = Box("a\nb\nc")
    let list = HeadlessList(columns: 10, lines: 3) {
      ListSection(id: 0, items: 0..<20, itemID: \.self) {
        Element.text($0 == 0 ? text.value : "\($0)")
      }
      .layout(.grid(columns: 2))
    }
    list.scroll(by: 2)
    let before = list.visibleText
    text.value += "\nd"
    list.flush()
    #expect(list.visibleText == ["d"] + before.dropFirst())
  }

  @Test func aBorrowedSectionTakesModifiers() {
    func titled(_ section: borrowing ListSection) -> ListSection { section.header("Head") }
    #expect(HeadlessList { titled(section("a", ["x"])) }.visibleText == ["Head", "x"])
  }

  @Test func theSameArrayWithAnotherTypeOfIDIsOtherRows() {
    let (items, isByName) = ([1, 2], Box(false))
    let list = HeadlessList {
      isByName.value
        ? ListSection(id: 0, items: items, itemID: { "\($0)" }) { Element.text("\($0)") }
        : ListSection(id: 0, items: items, itemID: \.self) { Element.text("\($0)") }
    }
    _ = list.takeUpdates()
    isByName.value = true
    list.flush()
    #expect(list.takeUpdates().map(\.batch?.count) == [4])
  }

  @Test func aSourceIsBelievedEvenIfItsArrayIsTheSame() {
    final class Source: ListDataSource { let conductor = Conductor([Row(id: 1)]) }
    let source = Source()
    let list = HeadlessList { ListSection(id: 0, source: source) { Element.text("\($0.id)") } }
    _ = list.takeUpdates()
    source.conductor.apply(Changeset(removed: [0], inserted: [0])) { _ in }
    list.flush()
    #expect(list.takeUpdates().map(\.batch?.count) == [2])
  }

  @Test func aLiveViewThatShrinksLeavesMovesBetweenOtherSectionsAlone() {
    final class Live: RandomAccessCollection {
      let startIndex = 0
      var endIndex = 3
      subscript(index: Int) -> Int { index }
    }
    let (live, groups) = (Live(), Box([[10, 11], [20]]))
    let ignore: Diagnostics.Handler = { _ in }
    Diagnostics.withHandler(ignore) {
      let list = HeadlessList {
        numbers(live, id: "live")
        for (index, group) in groups.value.enumerated() { numbers(group, id: "\(index)") }
      }
      _ = list.takeUpdates()
      (live.endIndex, groups.value) = (2, [[10], [20, 11]])
      list.flush()
      let moves = list.takeUpdates().flatMap { $0.batch?.movedRows ?? [] }
      #expect(moves == [Move(from: path(1, 1), to: path(2, 1))])
    }
  }

  @Test func sectionIDsOfTwoTypesAreEqualAsAnyHashablesAre() {
    let id = Box<any Hashable>(1)
    let list = HeadlessList { ListSection(id: id.value) { Element.text("Row") } }
    func operations(after new: any Hashable) -> Int {
      _ = list.takeUpdates()
      id.value = new
      list.flush()
      return list.takeUpdates().reduce(0) { $0 + ($1.batch?.count ?? 0) }
    }
    #expect([Int8(1), AnyHashable(1), "1", "2"].map(operations) == [0, 0, 2, 2])
  }

  @Test func aModifierLeavesTheSectionThatItWasCalledOnAlone() {
    let plain = section("a", ["x"])
    let list = HeadlessList {
      plain.header("Head")
      plain.footer("Foot")
      plain
    }
    #expect(list.visibleText == ["Head", "x", "x", "Foot", "x"])
  }
}
