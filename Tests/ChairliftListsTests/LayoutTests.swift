import Chairlift
import ChairliftTesting
import ChairliftText
import TestSupport
import Testing

@MainActor
struct LayoutTests {
  func draw(columns: Int = 12, @ElementBuilder _ content: @escaping () -> Element) -> [String] {
    HeadlessList(Screen("", showing: content()), columns: columns).visibleText
  }

  @Test func textWrapsAtSpacesAndNewlinesAndHonoursItsLimit() {
    #expect(draw { .text("  keeps  it ") } == ["  keeps  it "])
    #expect(draw { .text("") } == [""])
    #expect(
      draw { .text("the quick brown fox\n\nunbreakableword") } == [
        "the quick", "brown fox", "", "unbreakablew", "ord",
      ])
    #expect(draw { .text("apple/swift-format") } == ["apple/swift-", "format"])
    #expect(draw { .text("owner/repository") } == ["owner/", "repository"])
    #expect(draw { .text("twelve chars fit") } == ["twelve chars", "fit"])
    #expect(draw { .text("the quick brown fox").lineLimit(1) } == ["the quick b…"])
    #expect(draw { .text("twelve chars").lineLimit(1) } == ["twelve chars"])
  }

  @Test func stacksShareTheirWidth() {
    #expect(
      draw { TitleRow("Wi-Fi", subtitle: "Home") { .text("On") } } == ["Wi-Fi     On", "Home"])
    let crowded = draw {
      Element.hStack {
        Element.text("a long title here")
        Element.divider
        Element.button("OK") {}
      }
    }
    #expect(crowded == ["a     │ [OK]", "long  │", "title │", "here  │"])
    let spaced = draw {
      Element.vStack(spacing: 20) {
        Element.text("mid").alignment(.center)
        Element.text("end")
        Element.divider.padding(Insets(leading: 16, trailing: 16))
      }
      .alignment(.trailing)
    }
    #expect(spaced == ["    mid", "", "         end", "", "  ────────"])
  }

  @Test func imagesShowTheirAlternative() {
    let images = draw(columns: 20) {
      Element.image(.symbol("star.fill"), alternative: "Starred")
      Element.image(.asset("logo"), alternative: "Logo")
      Element.image(.data([1, 2]), alternative: "Photo")
    }
    #expect(images == ["★", "(Logo)", "(Photo)"])
  }

  @Test(arguments: [
    ("a", 1), ("漢", 2), ("ｱ", 1), ("한", 2), ("\u{1112}\u{1161}\u{11AB}", 2), ("e\u{301}", 1),
    ("😀", 2),
    ("👩‍👩‍👧", 2), ("🇯🇵", 2), ("❤️", 2), ("❤", 1), ("1️⃣", 2), ("✌🏽", 2), ("a\u{200B}", 1),
  ])
  func charactersOfEveryWidthLineUp(text: String, width: Int) {
    let line = draw(columns: 6) { TitleRow(text) { .text("|") } }
    #expect(line == [text + String(repeating: " ", count: 5 - width) + "|"])
  }

  @Test func controlCharactersAreShownAsText() {
    let line = draw(columns: 60) { .text("\u{1B}[2J\u{7}\t\r\u{7F}\u{9B}\u{202E}\u{0}\u{301}") }
    #expect(line == ["␛[2J␇␉␍␡<U+009B><U+202E>␀◌\u{301}"])
    #expect(draw { Element.textField("", text: "a\u{1B}\nb") { _ in } } == ["> a␛␊b"])
  }

  @Test(arguments: 1...5) func nothingIsWiderThanTheScreen(columns: Int) {
    let list = HeadlessList(columns: columns, lines: 100) {
      for layout in [
        SectionLayout.list, .grid(columns: 9), .grid(minimumWidth: .nan),
        .carousel(itemWidth: .infinity),
      ] {
        ListSection(id: 0, items: 0..<3, itemID: \.self) { _ in
          TitleRow("漢字\u{9B}") { Element.textField("漢", text: "") { _ in } }.padding(8).background(
            .accent)
        }
        .layout(layout).insets(Insets(leading: 16, trailing: -5)).spacing(item: 8).separators()
      }
    }
    #expect(!list.visibleText.isEmpty)
    #expect(list.visibleText.allSatisfy { TextLine($0).width <= columns })
  }

  @Test func gridsGoByColumnsOrMinimumWidthAndKeepTheirPlaceOnResize() {
    let list = HeadlessList(columns: 12, lines: 3) {
      numbers(0..<3, id: "fixed").layout(.grid(columns: 2))
      numbers(10..<99).layout(.grid(minimumWidth: 16)).spacing(item: 16)
    }
    #expect(list.text == ["0     1", "2", "10  11  12"])
    list.scroll(toSection: 1, item: 7)
    #expect(list.text.first == "16  17  18")
    list.resize(columns: 6, lines: 1)
    #expect(list.text == ["16  17"])
  }

  @Test func aCarouselScrollsSidewaysAndKeepsItsPlaceByIdentity() {
    let items = Box(Array(100..<110))
    var ends = 0
    let list = HeadlessList(columns: 10) {
      numbers(items.value).layout(.carousel(itemWidth: 24)).spacing(item: 8).onNearEnd(within: 0) {
        ends += 1
      }
    }
    #expect(list.text == ["100 101 10"])
    list.scroll(carousel: 0, by: 3)
    items.value.insert(999, at: 0)
    #expect(list.text == ["103 104 10"])
    list.scroll(to: .row(109))
    #expect(list.text == ["108 109"])
    #expect(ends == 1)
  }

  @Test func insetsSpacingSeparatorsAndSizes() {
    let list = HeadlessList(columns: 4) {
      numbers(0..<2, id: "a").header("H").footer("F").separators()
        .insets(Insets(top: 20, leading: 8, bottom: 20, trailing: 8))
      numbers(2..<4, id: "b").spacing(line: 20)
      ListSection(id: "c") {
        Element.text("x\ny\nz")
        Rows([1, 3], itemID: \.self) { Element.text("\($0)") }.rowHeight { Double($0) * 20 }
      }
      .rowHeight(40)
    }
    #expect(
      list.text == ["H", "", " 0", " ──", " 1", "", "F", "2", "", "3", "x", "y", "1", "3", "", ""])
  }

  @Test func aStickyHeaderStaysUntilTheNextPushesItOff() {
    let list = HeadlessList(lines: 3) {
      for id in ["A", "B"] { numbers(0..<5, id: id).header(id, isSticky: true) }
    }
    list.scroll(toSection: 0, item: 2)
    #expect(list.text == ["A", "2", "3"])
    list.scroll(by: 3)
    #expect(list.text == ["A", "B", "0"])
    list.scroll(by: 2)
    #expect(list.text == ["B", "1", "2"])
  }

  @Test func theListsOwnHeaderFooterAndEmptyState() {
    let items = Box([1])
    let list = HeadlessList {
      ListOption.footer { Element.text("foot") }
      numbers(items.value).layout(.grid(columns: 30))
      ListOption.emptyState { Element.text("Nothing here") }
      ListOption.header { Element.text("head") }
    }
    #expect(list.text == ["head", "1", "foot"])
    items.value = []
    #expect(list.text == ["head", "Nothing here", "foot"])
  }

  @Test func anExpandableShowsItsRowsWhenTheStateSaysSo() throws {
    let isOpen = Box(false)
    let list = HeadlessList(columns: 8) {
      ListSection(id: 0) {
        Expandable("More", isExpanded: isOpen.value, onChange: { isOpen.value = $0 }) {
          Element.text("inside")
        }
        Element.text("after")
      }
    }
    #expect(list.text == ["More   ▸", "after"])
    try list.select("More")
    #expect(list.text == ["More   ▾", "inside", "after"])
    #expect(list.batches.map(\.count) == [1])
  }

  struct Stepper: Component {
    var title = "Add"
    let store: Store<Int, Int>
    var body: Element {
      .button("\(title) \(store.state)") { store.send(1) }.accessibilityLabel("Stepper")
    }
  }

  @Test func aChildComponentSendsThroughAScopedStoreAndCanBeCopied() throws {
    let parent = Store(["count": 0]) { (state: inout [String: Int], step: Int) in
      state["count"]? += step
    }
    let child = Stepper(store: parent.scope(state: { $0["count"] ?? 0 }, action: { $0 * 10 }))
    let list = HeadlessList(Screen("", showing: child.copy { $0.title = "More" }))
    try list.tap("Stepper")
    #expect(list.visibleText == ["[More 10]"])
  }

  @Test func aComponentOutsideAListFollowsWhatItReads() async {
    let store = Store(0) { $0 += $1 }
    var changes = 0
    let component = ComponentDriver(Stepper(store: store)) { _ in changes += 1 }
    component.driver.tap([], in: component.row)
    await nextTurn()
    #expect(changes == 1)
    #expect(component.row.node == Stepper(store: store).body.node)
    #expect(store.state == 1)
  }

  @Test func barsStayWhileTheListScrollsBetweenThem() {
    let (note, items) = (Box<String?>("note"), Box(0..<20))
    let list = HeadlessList(lines: 6) {
      ListOption.topBar { Element.text("top") }
      numbers(items.value).header("H", isSticky: true)
      if let note = note.value { ListOption.bottomBar { Element.text(note) } }
    }
    list.scroll(toSection: 0, item: 5)
    #expect(list.text == ["top", "H", "5", "6", "7", "note"])
    (note.value, items.value) = ("a\nb\nc", -3..<20)
    #expect(list.text == ["top", "H", "5", "6", "a", "b"])
    note.value = nil
    list.scroll(to: .bottom)
    #expect(list.text == ["top", "H", "16", "17", "18", "19"])
  }
}
