import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct InputTests {
  let clock = TestClock()
  let tick = Box(0)

  func field(_ text: @escaping () -> String, onChange: @escaping (String) -> Void) throws
    -> HeadlessList
  {
    let list = HeadlessList(clock: clock) { [tick] in
      let _ = tick.value
      ListSection(id: 0) { Element.textField("F", text: text(), onChange: onChange) }
    }
    try list.focus("F")
    return list
  }

  /// Types with an unrelated update after each key, as a busy screen would.
  func typeBusily(_ text: String, in list: HeadlessList) async throws {
    for character in text {
      try list.type(String(character))
      tick.value += 1
      await clock.advance(by: .milliseconds(10))
    }
  }

  @Test func aRejectedEditIsUndoneAlthoughTheStateDidNotChange() throws {
    let store = Store("abcde") { (state: inout String, new: String) in
      if new.count <= 5 { state = new }
    }
    let list = try field({ store.state }, onChange: store.send)
    try list.type("f")
    #expect(list.visibleText == ["> abcde"])
  }

  @Test func theCaretSurvivesAStateThatRewritesTheText() throws {
    let text = Box("AD")
    let list = try field({ text.value }, onChange: { text.value = $0.uppercased() })
    try list.moveCaret(by: -1)
    try list.type("bxc")
    try list.moveCaret(by: -1)
    try list.deleteBackward()
    #expect(list.visibleText == ["> ABCD"])
    text.value = ""
    #expect(list.text == ["> F"])
  }

  @Test(arguments: 0..<10) func fastTypingIntoAViewModelLosesNothing(seed: Int) async throws {
    var random = SeededRandom(seed: seed)
    let model = ViewModel("")
    let list = try field(
      { model.state }, onChange: { text in model.setState { $0 = text.uppercased() } })
    for character in "the quick brown fox jumps" {
      try list.type(String(character))
      for _ in 0..<random.below(4) { await Task.yield() }
    }
    await model.settled()
    await nextTurn()
    #expect(list.text == ["> THE QUICK BROWN FOX JUMPS"])
  }

  @Test func aViewModelsRejectionIsUndone() async throws {
    let model = ViewModel("ab")
    let list = try field({ model.state }, onChange: { _ in model.setState { _ in } })
    try list.type("c")
    #expect(list.visibleText == ["> abc"])
    await model.settled()
    await nextTurn()
    #expect(list.visibleText == ["> ab"])
  }

  struct Debounced: Reactor {
    let initialState = ""

    func transform(action: Effect<String>) -> Effect<String> {
      action.debounceOutputs(for: .seconds(5))
    }
    func reduce(_ state: inout String, _ text: String) { if text.count <= 5 { state = text } }
  }

  @Test func aDebounceOfAnyLengthLosesNothingAndItsRejectionIsUndone() async throws {
    let store = Store(Debounced(), clock: clock)
    let list = try field({ store.state }, onChange: store.send)
    try await typeBusily("swift", in: list)
    await clock.advance(by: .seconds(4))
    #expect(list.text == ["> swift"])
    await clock.advance(by: .seconds(1))
    #expect(store.state == "swift")
    try await typeBusily("ly", in: list)
    #expect(list.text == ["> swiftly"])
    await clock.advance(by: .seconds(5))
    #expect(list.visibleText == ["> swift"])
  }

  @Test func anEditThatCausesNothingVisibleGetsASecondToBeAnswered() async throws {
    let text = Box("")
    var latest = ""
    let list = try field({ text.value }, onChange: { latest = $0 })
    try await typeBusily("ab", in: list)
    text.value = latest
    try await typeBusily("cd", in: list)
    #expect(list.text == ["> abcd"])
    await clock.advance(by: .seconds(1))
    #expect(list.visibleText == ["> ab"])
  }

  @Test func stateCanClearAFieldWhileTheWorkOfAnEditGoesOn() throws {
    let text = Box("")
    var requests: [Task<Void, any Error>] = []
    func search(_ query: String) {
      text.value = query
      requests.append(Task { try await clock.sleep(for: .seconds(9)) })
    }
    let list = try field({ text.value }, onChange: search)
    try list.type("abc")
    text.value = ""
    #expect(list.text == ["> F"])
    for request in requests { request.cancel() }
  }

  @Test func compositionIsNotInterrupted() throws {
    let store = Store("") { (state: inout String, new: String) in state = String(new.prefix(2)) }
    let list = try field({ store.state }, onChange: store.send)
    try list.compose("にほん")
    tick.value += 1
    #expect(list.text == ["> にほん"])
    try list.commitComposition()
    #expect(list.text == ["> にほ"])
  }

  @Test func aFieldKeepsItsFocusWhenMessagesAppearAboveItAndWhenItScrollsAway() throws {
    let text = Box("")
    let list = HeadlessList(lines: 3) {
      ListSection(id: 0) {
        if text.value.count == 1 { Element.text("Too short") }
        Element.vStack {
          if text.value.count == 2 { Element.text("Nearly") }
          Element.textField("Name", text: text.value) { text.value = $0 }
        }
      }
      numbers(0..<50)
    }
    try list.type("a", into: "Name")
    #expect(list.visibleText == ["Too short", "> a", "0"])
    try list.type("b")
    #expect(list.visibleText == ["Nearly", "> ab", "0"])
    list.scroll(to: .bottom)
    try list.type("c")
    #expect(list.visibleText == ["> abc", "0", "1"])
  }

  @Test func stateDrivesTheFocusAndHearsWhenTheUserMovesIt() throws {
    let focus = Box<String?>("User")
    let list = HeadlessList {
      ListSection(id: 0, items: ["User", "Password"], itemID: \.self) { name in
        Element.textField(name, text: "secret", isSecure: name == "Password") { _ in }
          .focused(focus.value == name) { focus.value = $0 ? name : nil }
          .onSubmit { focus.value = name == "User" ? "Password" : nil }
      }
    }
    #expect(list.visibleText == ["> secret", "> ••••••"])
    #expect(list.focusedField == "User")
    try list.submit()
    #expect([list.focusedField, focus.value] == ["Password", "Password"])
    try list.submit()
    #expect(list.focusedField == nil)
    for name in ["Password", "User"] {
      try list.focus(name)
      #expect([list.focusedField, focus.value] == [name, name])
    }
    list.endEditing()
    #expect(focus.value == nil)
  }

  @Test func aRejectedToggleSwitchesBack() throws {
    let store = Store(false) { (state: inout Bool, _: Bool) in state = true }
    let list = HeadlessList {
      ListSection(id: 0) { Element.toggle("Sync", isOn: store.state, onChange: store.send) }
    }
    #expect(list.visibleText == ["[ ] Sync"])
    for _ in 0..<2 {
      try list.toggle("Sync")
      #expect(list.visibleText == ["[x] Sync"])
    }
  }

  @Test func anEditorGrowsAndAFieldScrollsWithItsCaret() throws {
    let (long, short) = (Box(""), Box(""))
    let list = HeadlessList(columns: 8) {
      ListSection(id: 0) {
        Element.textEditor("Notes", text: long.value) { long.value = $0 }
        Element.textField("Line", text: short.value) { short.value = $0 }
      }
    }
    try list.type("one\nabcdefgh", into: "Notes")
    try list.type("one\nabcdefgh", into: "Line")
    #expect(list.visibleText == ["> one", "  abcdef", "  gh", "> defgh"])
    #expect(short.value == "one abcdefgh")
  }

  @Test func aWriteNowAndTheTextLaterLosesNothing() async throws {
    let text = Box("")
    var latest = ""
    func search(_ query: String) {
      tick.value += 1
      latest = query
    }
    let list = try field({ text.value }, onChange: search)
    try await typeBusily("abc", in: list)
    #expect(latest == "abc")
  }

  @Test func aMiddlewareThatHoldsActionsLosesNothing() async throws {
    var held: [() -> Void] = []
    let hold = Middleware<String, String> { _, text, next in held.append { next(text) } }
    let store = Store("", middleware: [hold]) { (state: inout String, text: String) in state = text
    }
    let list = try field({ store.state }, onChange: store.send)
    try await typeBusily("abc", in: list)
    for release in held { release() }
    #expect(store.state == "abc")
  }

  struct Delayed: Reactor {
    let initialState = ""

    func transform(action: Effect<String>) -> Effect<String> {
      action.delay(for: .milliseconds(15))
    }
    func reduce(_ state: inout String, _ text: String) { state = text }
  }

  @Test func delayedActionsLoseNothing() async throws {
    let store = Store(Delayed(), clock: clock)
    let list = try field({ store.state }, onChange: store.send)
    try await typeBusily("abcdef", in: list)
    await clock.advance(by: .seconds(1))
    #expect(store.state == "abcdef")
  }

  @Test func theCaretStaysInViewInARowTallerThanTheScreen() throws {
    let text = Box("")
    let list = HeadlessList(
      Screen("", showing: Element.textEditor("Notes", text: text.value) { text.value = $0 }),
      lines: 2)
    try list.type("1\n2\n3\n4", into: "Notes")
    #expect(list.visibleText == ["  3", "  4"])
    try list.moveCaret(by: -7)
    #expect(list.visibleText == ["> 1", "  2"])
  }

  @Test func aFieldThatASubmitClearsIsEmptyBeforeTheNextKey() throws {
    let text = Box("sent")
    let host = StrictHost {
      ListSection(id: 0) {
        Element.textField("", text: text.value) { text.value = $0 }.onSubmit { text.value = "" }
      }
    }
    let cell = host.cell(path(0, 0))
    host.driver.submit([], in: try #require(cell.row))
    #expect(cell.drawn?.field?.text == "")
  }
}
