import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct MixedWalkTests {
  final class Host: WalkedHost {
    let list: HeadlessList
    let clock: TestClock

    init(_ app: MixedApp, clock: TestClock) {
      app.hasNativeSend = true
      (list, self.clock) = (HeadlessList(app.screen, lines: 12, clock: clock), clock)
    }

    var visible: [(text: String, top: Double)] {
      list.visibleText.enumerated().flatMap { line, text in
        text.split(separator: " ").map { (String($0), Double(line)) }
      }
    }

    var isShown: Bool {
      get { list.isOnScreen }
      set { list.isOnScreen = newValue }
    }

    var fieldText: String {
      let words = list.visibleText[list.visibleText.count - 1].split(separator: " ").dropFirst()
        .dropLast()
      return words.filter { $0 != "Card" }.joined(separator: " ")
    }

    func endEditing() { list.endEditing() }
    func scroll(rows: Int) { list.scroll(by: rows) }

    func scrollCarousel(inSection section: Int, to item: Int) {
      for distance in [-1000, item] { list.scroll(carousel: section, by: distance) }
    }

    func resize(isWide: Bool) { list.resize(columns: isWide ? 80 : 40, lines: isWide ? 9 : 12) }

    func type(_ keys: [String], caretFromEnd: Int) throws {
      try list.focus("Card")
      for distance in [1000, -caretFromEnd] { try list.moveCaret(by: distance) }
      try list.type(keys.joined())
    }

    func composeAndSend(_ text: String) throws {
      try list.focus("Card")
      try list.compose(text)
      try list.tap("Send")
    }

    func drag(_ text: String, at path: RowPath, to item: Int, meanwhile: () -> Void) throws {
      try list.beginDrag(text)
      meanwhile()
      try list.drop(inSection: path.section, item: item)
    }

    func wait(_ duration: Duration) async {
      await clock.advance(by: duration)
      list.flush()
    }
  }

  @Test(arguments: seeds(0..<12)) func thePlaceHoldsAndAppearancesBalance(seed: Int) async throws {
    let clock = TestClock()
    let walk = MixedWalk(seed: seed, hasShelf: true, clock: clock) { Host($0, clock: clock) }
    try await walk.run(steps: 80)
  }
}
