import Chairlift
import ChairliftTesting
import Testing

/// The calls that an explorer prints are also there for tests written by hand.
@MainActor
struct HeadlessTests {
  @Test func aMatchCanBeCounted() throws {
    var events: [String] = []
    let list = HeadlessList {
      ListSection(id: 0, items: [1, 2], itemID: \.self) { item in
        Element.button("Same") { events.append("tap \(item)") }
          .onSelect { events.append("select \(item)") }
      }
      for bar in 1...2 { ListOption.barButton("Same") { events.append("bar \(bar)") } }
    }
    try list.onMatch(2) { try $0.tap("Same") }
    try list.onMatch(2) { try $0.select("Same") }
    try list.tap("Same")
    try list.tapBarButton("Same")
    try list.onMatch(2) { try $0.tapBarButton("Same") }
    try list.onMatch(4) { try $0.tap("Same") }
    for number in [0, 5] {
      #expect(throws: HeadlessList.LookupError.self) {
        try list.onMatch(number) { try $0.tap("Same") }
      }
    }
    #expect(events == ["tap 2", "select 2", "tap 1", "bar 1", "bar 2", "bar 2"])
  }

  @Test func aCountedTapLooksInTheTitleBarToo() throws {
    var taps: [Int] = []
    let list = HeadlessList {
      for bar in 1...2 { ListOption.barButton("Same") { taps.append(bar) } }
    }
    try list.onMatch(2) { try $0.tap("Same") }
    #expect(taps == [2])
  }

  @Test func aTextIsReplacedInOneEdit() throws {
    let text = ObservedValue("old")
    var edits: [String] = []
    let list = HeadlessList {
      ListSection(id: 0) {
        Element.textField("Name", text: text.state) {
          edits.append($0)
          text.set($0)
        }
      }
    }
    try list.replaceText(in: "Name", with: "one\ntwo")
    try list.replaceText(in: "Name", with: "")
    #expect(edits == ["one two", ""])
  }

  @Test func aResizeReachesCoveredAndLaterScreens() throws {
    let routes = ObservedValue<Routes<Int>>([1])
    func page() -> Screen { screen { Element.text("one two") } }
    let app = HeadlessApp(
      Navigator(root: page(), routes: { routes.state }, onClose: { _ in }) { _ in page() })
    app.resize(columns: 4, lines: 9)
    for next: Routes<Int> in [[1], [], [2]] {
      routes.set(next)
      app.flush()
      #expect(app.list.visibleText == ["one", "two"])
    }
  }
}
