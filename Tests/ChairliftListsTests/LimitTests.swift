import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct LimitTests {
  @Test func nestingWithinTheLimitKeepsItsLayout() async {
    let reports = await reports {
      let deep = (0..<255).reduce(Element.text("a")) { inner, _ in inner.padding(Insets(leading: 8))
      }
      let list = HeadlessList(columns: 300) { ListSection(id: 0) { deep.background(.accent) } }
      #expect(list.visibleText == [String(repeating: " ", count: 255) + "a"])
    }
    #expect(reports.isEmpty)
  }

  @Test func nestingPastTheLimitIsReportedOnceAndLosesNoContent() async throws {
    let taps = Box(0)
    let reports = try await reports {
      let list = HeadlessList(lines: 1001) {
        ListSection(id: 0) {
          (0..<1000).reduce(Element.button("\(taps.value) taps") { taps.value += 1 }) {
            inner, level in
            .vStack {
              inner
              Element.text("\(level)")
            }
            .color(.accent).padding(0)
          }
        }
      }
      try list.tap("0 taps")
      #expect(list.visibleText == ["[1 taps]"] + (0..<1000).map { "\($0)" })
    }
    #expect(reports.map { $0.problem.contains("nested over 256 levels") } == [true])
  }

  @Test func aLengthThatIsNotANumberDoesNotPassForAChange() {
    let tick = Box(0)
    let list = HeadlessList {
      let _ = tick.value
      for layout in [SectionLayout.list, .grid(minimumWidth: .nan), .carousel(itemWidth: .nan)] {
        ListSection(id: layout) {
          Element.text("a").padding(.nan).width(.nan)
          Element.hStack(spacing: .nan) { Element.vStack(spacing: .nan) { Element.text("b") } }
        }
        .layout(layout).insets(Insets(top: .nan)).spacing(line: .nan).rowHeight(.nan)
      }
    }
    _ = list.takeUpdates()
    tick.value += 1
    list.flush()
    #expect(list.takeUpdates() == [])
  }

  @Test func nestingFarPastTheLimitUsesNoStack() async {
    _ = await reports {
      let deep = (0..<20_000).reduce(Element.text("a")) { inner, _ in .hStack { inner } }
      #expect(HeadlessList { ListSection(id: 0) { deep } }.visibleText == ["a"])
    }
  }
}
