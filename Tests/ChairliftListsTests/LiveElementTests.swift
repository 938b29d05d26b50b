import Chairlift
import TestSupport
import Testing

/// What the author of a host sees of a row.
@MainActor
struct LiveElementTests {
  let events = Box<[String]>([])

  func host(@ElementBuilder _ row: @escaping () -> Element) -> StrictHost {
    StrictHost { ListSection(id: 0, items: [0], itemID: \.self) { _ in row() } }
  }

  @Test func everyElementHasItsKindAndProperties() {
    let parts = host {
      Element.hStack(spacing: 3) {
        Element.image(.symbol("star"), alternative: "Star")
        if true { Element.spacer }
        Element.text("a").lineLimit(2).alignment(.trailing)
      }
      .textStyle(.caption).color(.danger)
      Element.spinner.padding(5)
      Element.divider.width(.nan)
      Element.toggle("t", isOn: true) { _ in }.disabled()
      Element.textField("p", text: "x", isSecure: true) { _ in }
      Element.textEditor("", text: "") { _ in }.background(.accent)
      ForeignRow(kind: 1, text: "other")
    }.content.children
    #expect(parts.map(\.kind) == [.hStack, .box, .box, .toggle, .textField, .box, .native])
    #expect(Set(parts.map(\.id)).count == parts.count)
    let line = parts[0].children
    #expect(line.map(\.kind) == [.image, .spacer, .text] && parts[0].spacing == 3)
    #expect(line.map(\.stretches) == [false, true, false])
    #expect(line[0].image?.symbolName == "star" && line[0].accessibilityLabel == "Star")
    #expect(line[2].text == "a" && line[2].lineLimit == 2 && line[2].alignment == .trailing)
    #expect(line[2].textStyle == .caption && line[2].color == .danger)
    #expect(parts[1].insets.top == 5 && parts[1].children.map(\.kind) == [.spinner])
    #expect(parts[2].width == 0 && parts[2].children.map(\.kind) == [.divider])
    #expect(parts[3].isOn && parts[3].isDisabled && parts[3].text == "t")
    #expect(parts[4].placeholder == "p" && parts[4].text == "x" && parts[4].isSecure)
    #expect(parts[5].background == .accent && parts[5].children.map(\.kind) == [.textEditor])
    #expect(parts[6].nativeView is ForeignRow && parts[6].children.map(\.text) == ["other"])
  }

  @Test func anImageSourceAnswersOnlyForItsOwnKind() {
    let sources: [Element.ImageSource] = [.symbol("a"), .asset("b"), .data(1...2)]
    #expect(sources.map(\.symbolName) == ["a", nil, nil])
    #expect(sources.map(\.assetName) == [nil, "b", nil])
    #expect(sources.map(\.bytes) == [nil, nil, [1, 2]])
  }

  @Test func inputReachesTheAppAndAFieldKeepsItsID() {
    let host = host { [events] in
      if !events.value.isEmpty { Element.text("busy") }
      Element.button("Go") { events.value.append("tap") }
      Element.toggle("", isOn: false) { events.value.append("\($0)") }
      Element.textField("", text: "") { events.value.append($0) }
        .onSubmit { events.value.append("submit") }
    }
    let before = host.content.children
    before[0].tap()
    before[1].enter(isOn: true)
    before[2].didBeginEditing()
    before[2].enter(text: "hi")
    before[2].submit()
    #expect(events.value == ["tap", "true", "hi", "submit"])
    let field = host.content.children[3]
    #expect(field.id == before[2].id && field.hasFocus && field.text == "hi")
    field.didEndEditing()
    #expect(!field.hasFocus)
  }

  @Test func aViewIsKeptOnlyWhereThatIsSafe() {
    let flag = Box(true)
    let host = StrictHost {
      ListSection(id: 0, items: [0, 1], itemID: \.self) { _ in
        ForeignRow(kind: flag.value, text: "")
        Element.textField("", text: "", isSecure: flag.value) { _ in }
        Element.textField("\(flag.value)", text: "") { _ in }
      }
    }
    let before = host.content.children.map(\.id)
    #expect(Set(before).isDisjoint(with: host.content(of: 1).children.map(\.id)))
    flag.value = false
    host.driver.flush()
    #expect(zip(before, host.content.children).map { $0 == $1.id } == [false, false, true])
  }

  @Test func aFieldThatHasGoneCannotTakeTheFocus() {
    let items = Box([0, 1])
    let host = StrictHost {
      ListSection(id: 0, items: items.value, itemID: \.self) { _ in
        Element.textField("", text: "") { _ in }.padding(.nan)
      }
    }
    let (gone, box) = (host.content.children[0], host.content(of: 1))
    box.children[0].didBeginEditing()
    items.value = [1]
    host.driver.flush()
    gone.didBeginEditing()
    #expect([gone, box, box.children[0]].map(\.hasFocus) == [false, false, true])
    #expect(box.insets == Insets())
  }

  @Test func aNativeRowInABranchIsTheRootAndItsFallbackIsInert() {
    struct Chart: NativeView {
      let kind: AnyHashable = 0
      var fallback: Element { .button("Open") {} }
    }
    let content = host { [events] in
      if events.value.isEmpty { Chart() } else { Element.spinner }
    }.content
    #expect(content.nativeView is Chart && !content.isDisabled && content.children[0].isDisabled)
  }

  @Test func lengthsThatNoViewCanTakeNeverReachAHost() {
    let host = StrictHost {
      ListSection(id: 0) { Rows([0], itemID: \.self) { _ in .empty }.rowHeight { _ in .nan } }
        .insets(Insets(top: -1)).spacing(line: .nan).header(height: .infinity) { .empty }
    }
    let style = host.driver.sections[0].style
    #expect(style.insets == Insets() && style.lineSpacing == 0)
    #expect([.header(section: 0), .row(path(0, 0))].map(host.driver.height) == [100_000, 0])
  }

  @Test(arguments: [
    (SectionLayout.list, 1, 300.0), (.grid(columns: 2), 2, 145), (.grid(minimumWidth: 90), 3, 93),
    (.carousel(itemWidth: 500), 1, 300),
  ])
  func aHostCanMeasureASection(layout: SectionLayout, columns: Int, itemWidth: Double) {
    let section = numbers(0..<9).layout(layout).spacing(item: 10)
      .insets(Insets(horizontal: 10, vertical: 0))
    let metrics = GridMetrics(section.style, width: 320)
    #expect(metrics.columns == columns && metrics.itemWidth == itemWidth)
  }

  @Test func inputOfTheWrongKindDoesNothing() {
    let host = host { [events] in Element.textField("", text: "x") { events.value.append($0) } }
    host.content.tap()
    host.content.enter(isOn: true)
    #expect(events.value.isEmpty && host.content.text == "x")
  }
}

extension StrictHost {
  fileprivate var content: LiveElement { content(of: 0) }

  fileprivate func content(of item: Int) -> LiveElement {
    driver.content(of: driver.row(at: .row(path(0, item))))
  }
}
