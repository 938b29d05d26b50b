import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct FormTests {
  @Test func aControlIsFoundInItsRowOrByItsIdentifier() throws {
    var log: [String] = []
    let list = HeadlessList {
      ListSection(id: 0, items: 1...3, itemID: \.self) { number in
        TitleRow("Timer \(number)") {
          Element.button("Start") { log.append("\(number)") }.accessibilityIdentifier(
            "start-\(number)")
        }
      }
    }
    try list.tap("Start", inRow: "Timer 2")
    try list.tap("start-3")
    #expect(log == ["2", "3"])
    #expect(throws: HeadlessList.LookupError.self) { try list.tap("start-3", inRow: "Timer 1") }
  }

  @Test func quickStepsAddUpBeforeALateAnswer() async throws {
    let (count, gate) = (Box(0), Gate())
    let list = HeadlessList(columns: 20) {
      ListSection(id: 0) {
        Element.stepper("Beds", value: count.value) { new in
          Task {
            await gate.wait()
            // The three answers may come in any order.
            count.value = max(count.value, min(new, 2))
          }
        }
      }
    }
    try list.step("Beds", by: 3)
    #expect(list.text == ["Beds       [-] 3 [+]"])
    gate.open()
    await nextTurn()
    #expect(list.text == ["Beds       [-] 2 [+]"])
  }

  @Test(arguments: [(0.1, 0.31, 0.3), (0.0001, 0.00012, 0.0001), (0.4, 5, 0.8), (0.25, .nan, 0)])
  func aSliderReportsAndShowsWholeSteps(step: Double, aim: Double, expected: Double) throws {
    let value = Box(0.5)
    let list = HeadlessList {
      ListSection(id: 0) {
        Element.slider("Mix", value: value.value, step: step) { value.value = $0 }
      }
    }
    try list.slide("Mix", to: aim)
    #expect(value.value == expected)
    #expect(list.text[0].split(separator: " ").last.flatMap { Double($0) } == expected)
  }

  @Test func noNumberTraps() throws {
    let list = HeadlessList(columns: 30) {
      ListSection(id: 0) {
        Element.slider("a", value: .nan, in: -.infinity ... .infinity, step: -1) { _ in }
        Element.stepper("b", value: .max - 1, in: .min ... .max, step: .max) { #expect($0 == .max) }
        Element.progress(.nan)
        Element.progress(7).height(.infinity).cornerRadius(-1)
      }
    }
    try list.slide("a", to: .infinity)
    try list.step("b")
    #expect(list.text.contains { $0.hasSuffix(" 0%") })
  }

  @Test func aPickerShowsASelectionThatItDoesNotOffer() throws {
    let size = Box(9)
    let list = HeadlessList(columns: 12) {
      ListSection(id: 0) {
        Element.picker("Size", selection: size.value, options: [1, 1, 2]) { size.value = $0 }
      }
    }
    #expect(list.text == ["Size   ‹ 9 ›"])
    try list.pick("2", from: "Size")
    #expect(size.value == 2)
    #expect(throws: HeadlessList.LookupError.self) { try list.pick("9", from: "Size") }
  }

  @Test func nextGoesThroughEveryFieldInReadingOrderAndThenAway() throws {
    func field(_ name: String) -> Element { .textField(name, text: "") { _ in }.returnKey(.next) }
    let list = HeadlessList(lines: 9) {
      ListOption.topBar { field("top") }
      ListSection(id: 0) {
        Element.hStack { for name in ["left", "right"] { field(name) } }
      }
      .header { field("header") }.footer { field("footer") }
      numbers(0..<50)
      ListSection(id: 1) { field("far") }
      ListOption.bottomBar { field("bottom") }
    }
    try list.focus("top")
    for next in ["header", "left", "right", "footer", "far", "bottom", nil] {
      try list.submit()
      #expect(list.focusedField == next)
    }
  }

  @Test func aKindSetsTheKeyboardUnlessTheFieldSaysOtherwise() throws {
    let list = HeadlessList {
      ListSection(id: 0) {
        Element.vStack {
          Element.textField("a", text: "") { _ in }
          Element.textField("b", text: "xy") { _ in }.fieldKind(.password).capitalization(.words)
        }
        .fieldKind(.email)
      }
    }
    try list.focus("a")
    let email = try #require(list.focusedFieldTraits)
    #expect(email.kind == .email && email.capitalization == .never && !email.autocorrects)
    try list.focus("b")
    #expect(list.focusedFieldTraits?.capitalization == .words && list.text[1] == "> ••")
  }
}
