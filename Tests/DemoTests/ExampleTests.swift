import ChairliftTesting
import Testing

@testable import ChairliftExamples

@MainActor
struct ExampleTests {
  let clock = TestClock()

  @Test func theCounterLoadsOnceHoweverOftenItIsAsked() async throws {
    let list = HeadlessList(Example.counter(clock: clock).screen)
    for title in ["Increment", "Increment", "Decrement", "Load 100", "Load 100"] {
      try list.tap(title)
    }
    #expect(list.visibleText.contains("  [Load 100] ⠋ Loading…"))
    await clock.advance(by: .seconds(10))
    #expect(list.visibleText.contains("  Count: 101"))
    #expect(list.visibleText.contains("  [Load 100]"))
  }

  @Test func choosingARepeatedEmojiRemovesThatOne() throws {
    let list = HeadlessList(Example.emoji().screen, columns: 80)
    func emoji() -> [Character] { list.visibleText.joined().filter { !$0.isASCII } }
    try list.select("😀")
    #expect(String(emoji().prefix(9)) == "😂😍😎🤔😴🥳😇😀😂")
    #expect(list.visibleText.contains("Faces (9)"))
    let before = emoji()
    for title in ["Add", "Remove", "Shuffle"] { try list.tap(title) }
    #expect(emoji() != before && emoji().sorted() == before.sorted())
  }

  @Test func theCharacterSearchIsDebouncedAndIgnoresCase() async throws {
    let example = Example.characters(query: "", clock: clock)
    let list = HeadlessList(example.screen, columns: 60)
    func settle() async {
      await clock.advance(by: .seconds(1))
      await example.settled()
      list.flush()
    }
    await settle()
    let count = Int(list.visibleText[1].prefix(while: \.isNumber)) ?? 0
    #expect(count > 140_000)
    try list.type("black snowMan")
    await clock.advance(by: .milliseconds(100))
    #expect(list.visibleText[1] == "\(count) characters ⠋")
    await settle()
    #expect(
      list.visibleText[1...4] == [
        "1 character", "", "Other symbol (1)", "  ⛇  U+26C7   BLACK SNOWMAN",
      ])
    try list.type("x")
    await settle()
    #expect(list.visibleText[1] == "No characters match “black snowManx”.")
  }

  @Test func theDashboardFollowsAllThreeViewModels() async throws {
    let example = Example.dashboard(clock: clock)
    let list = HeadlessList(example.screen)
    try list.tap("Sell 50")
    try list.toggle("Ridge chair, 280 seats")
    await clock.waitForSleepers()
    await clock.advance(by: .seconds(1))
    await example.settled()
    list.flush()
    #expect(list.visibleText.contains("  260 seats short"))
    #expect(list.visibleText[1].hasPrefix("  Sunny"))
  }
}
