#if GTK && os(Linux)
import CGtk
import Chairlift
import Foundation
import TestSupport
import Testing

@testable import ChairliftGTK

extension GTKTests {
  @Test func theFocusOutlivesItsRowItsCellAndAnotherScreen() async throws {
    let items = Box(Array(0..<12))
    let screen = Screen("") {
      choices(items.value) { number in items.value.removeAll { $0 == number } }.layout(
        .grid(columns: 3))
    }
    try await show(screen) { desk in
      try await desk.press("Home", "Down", "Return")
      try await desk.wait { desk.focus?.text == "4" }
      items.value.insert(contentsOf: [20, 21, 22, 23], at: 0)
      try await desk.wait { desk.texts.first == "20 21 22" && desk.focus?.text == "4" }
      desk.window.push(Screen("") { choices([99]) })
      try await desk.press("Tab", "Escape")
      try await desk.wait { desk.focus?.text == "4" }
    }
  }

  @Test func aDisabledControlGetsTheFocusBack() async throws {
    let (isBusy, log, text) = (Box(false), Box<[String]>([]), Box(""))
    let screen = Screen("") {
      ListSection(id: 0) {
        Element.hStack {
          Element.button("Save") { isBusy.value = true }.disabled(isBusy.value)
          Element.button("Erase") { log.value.append("erase") }
        }
        Element.textField("Name", text: text.value) { text.value = $0 }
          .onSubmit { isBusy.value = true }.disabled(isBusy.value)
      }
    }
    try await show(screen) { desk in
      try await desk.press("Tab", "Return", "Return")
      isBusy.value = false
      try await desk.wait { desk.focus?.text == "Save" }
      try await desk.press("Return", "Tab")
      #expect(desk.focus?.text == "Erase")
      isBusy.value = false
      try await desk.press("Tab", "a", "Return")
      isBusy.value = false
      try await desk.press("b")
      #expect(text.value == "ab" && log.value.isEmpty)
    }
  }

  @Test func theFocusFromAClickFollowsItsItem() async throws {
    let (items, log) = (Box(Array(0..<6)), Box<[String]>([]))
    let screen = Screen("") {
      ListSection(id: 0, items: items.value, itemID: \.self) { number in
        Element.button("Buy \(number)") { log.value.append("buy \(number)") }
      }
      .layout(.grid(columns: 3))
      choices(10..<15, id: 1) { log.value.append("open \($0)") }
    }
    try await show(screen) { desk in
      try await desk.click(desk.find("button", "Buy 1"))
      items.value.insert(-1, at: 0)
      try await desk.press("space")
      try await desk.click(desk.find("label", "12"))
      try await desk.press("Down", "Return")
      #expect(log.value == ["buy 1", "buy 1", "open 12", "open 13"])
    }
  }

  @Test(arguments: [false, true])
  func theFocusGoesToWhatTakesARowsPlace(inCarousel: Bool) async throws {
    let items = Box(Array(0..<1000))
    let screen = Screen("") {
      choices(items.value) { number in items.value = items.value.filter { $0 != number } + [number]
      }
      .layout(inCarousel ? .carousel(itemWidth: 100) : .list)
    }
    try await show(screen) { desk in
      let next = inCarousel ? "Right" : "Down"
      try await desk.press("Home", next, next, "Return")
      #expect(desk.focus?.text == "3")
    }
  }

  @Test func aPageKeyInAFieldMovesOnToARow() async throws {
    let screen = Screen("") {
      ListSection(id: 1) { Element.textField("Name", text: "") { _ in } }
      choices(0..<100)
    }
    try await show(screen) { desk in
      try await desk.press("Tab", "Page_Down")
      #expect(Int(desk.focus?.text ?? "") ?? 0 > 5 && desk.showsFocus)
    }
  }

  @Test func aKeyThatComesBeforeANewScreensFirstFrameFindsItsRows() async throws {
    let chosen = Box<[Int]>([])
    try await show(Screen("") { choices([1]) { _ in } }) { desk in
      desk.window.push(Screen("") { choices([2]) { chosen.value.append($0) } })
      for code in [GDK_KEY_Home, GDK_KEY_Return] {
        _ = desk.window.stage.main.intercept(KeyPress(code: code))
      }
      #expect(chosen.value == [2])
    }
  }

  @Test(arguments: [false, true]) func keysWorkAfterAnOpenMenuIsTakenAway(byPush: Bool) async throws
  {
    let (items, chosen) = (Box([0, 1, 2]), Box<[Int]>([]))
    let screen = Screen("") {
      ListSection(id: 0, items: items.value, itemID: \.self) { number in
        Element.text("\(number)").onSelect { chosen.value.append(number) }
          .contextMenu([RowAction("Other") {}])
      }
    }
    try await show(screen) { desk in
      try await desk.press("Home", "Down", "Menu")
      if byPush {
        desk.window.push(Screen("") { choices([2]) { chosen.value.append($0) } })
        try await desk.press("Home")
      } else {
        items.value = [0, 2]
      }
      try await desk.press("Return")
      #expect(chosen.value == [2])
    }
  }
}
#endif
