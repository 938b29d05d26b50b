import Chairlift
import ChairliftSupport
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct UnseenChangeTests {
  final class Plain {
    var count = 0
  }

  let plain = Plain()
  let clock = TestClock()

  @Test func aHeadlessListFollowsAPlainPropertyWhenTold() {
    let list = HeadlessList { numbers(0..<plain.count) }
    plain.count = 2
    #expect(list.text == [])
    list.setNeedsUpdate()
    #expect(list.text == ["0", "1"])
  }

  #if DEBUG
  enum Gesture: CaseIterable {
    case tap, toggle, submit, select, command, refresh
  }

  /// The remedies reported when the user makes a gesture twice and then waits.
  func remedies(
    after gesture: Gesture = .tap, handle: @escaping (ListDriver) -> Void,
    @RowsBuilder rows: @escaping () -> SectionRows
  ) async -> [String] {
    await reports {
      weak var driver: ListDriver?
      let act = { _ = driver.map(handle) }
      let screen = Screen("") {
        ListOption.onRefresh { act() }
        ListSection(id: 0) {
          Element.vStack {
            Element.button("", action: act)
            Element.toggle("", isOn: plain.count > 100) { _ in act() }
            Element.textField("", text: "") { _ in }.onSubmit(act)
          }
          .onSelect(act).contextMenu([RowAction("", action: act)])
          rows()
        }
      }
      let host = StrictHost(clock: clock, screen)
      driver = host.driver
      let (row, before) = (host.driver.row(at: .row(path(0, 0))), host.texts)
      for _ in 0..<2 {
        let controls = host.driver.content(of: row).children
        switch gesture {
        case .tap: controls[0].tap()
        case .toggle: controls[1].enter(isOn: true)
        case .submit: controls[2].submit()
        case .select: host.driver.select(row)
        case .command: host.driver.perform(row.menuActions[0], on: row)
        case .refresh: host.driver.refresh()
        }
        await clock.advance(by: .seconds(10))
      }
      #expect(host.texts.count == before.count, "the check must not update the list")
    }.map(\.remedy)
  }

  func increment(_: ListDriver) { plain.count += 1 }

  let remedy =
    "Keep it in a store or an `@Observable` class, or call a UIKit list's `setNeedsUpdate()`."

  @Test(arguments: Gesture.allCases) func newRowsAreReportedOnce(after gesture: Gesture) async {
    let found = await remedies(after: gesture, handle: increment) {
      Rows(0..<plain.count, itemID: \.self) { Element.text("\($0)") }
    }
    #expect(found == [remedy])
  }

  @Test func newContentIsReportedWhereverItIsRead() async {
    let early = await remedies(handle: increment) { Element.text("\(plain.count)") }
    let late = await remedies(handle: increment) {
      Rows([0], itemID: \.self) { _ in Element.text("\(plain.count)") }
    }
    #expect(early + late == [remedy, remedy])
  }

  @Test func aToggleThatWouldSwitchBackIsReported() async {
    plain.count = 100
    #expect(await remedies(after: .toggle, handle: increment) {} == [remedy])
  }

  @Test func aChangeAtTheEndOfSlowWorkIsReported() async {
    func load(_: ListDriver) {
      _ = Task {
        try await clock.sleep(for: .seconds(5))
        plain.count += 1
      }
    }
    #expect(await remedies(handle: load) { Element.text("\(plain.count)") } == [remedy])
  }

  @Test(arguments: Gesture.allCases) func noChangeIsNoReport(after gesture: Gesture) async {
    func ignore(_: ListDriver) {}
    #expect(await remedies(after: gesture, handle: ignore) { ForeignRow(kind: 0, text: "a") } == [])
  }

  @Test func aRowThatARefreshRebuildsIsNoReport() async {
    let found = await remedies(after: .refresh, handle: increment) {
      Rows([0], itemID: \.self) { _ in Element.text("\(plain.count)") }
    }
    #expect(found == [])
  }

  @Test func aChangeOnTheWayToAnotherScreenIsNoReport() async {
    func leave(_ driver: ListDriver) {
      plain.count += 1
      // As in a navigation, the window goes after the handler's own work has ended.
      Cause.detached { Task { driver.setHibernating(true) } }
    }
    #expect(await remedies(handle: leave) { Element.text("\(plain.count)") } == [])
  }

  @Test func aThrottledUpdateIsNoReport() async {
    let count = Box(0)
    let reports = await reports {
      let screen = Screen("") {
        ListOption.throttle(for: .seconds(5))
        numbers(0..<count.value)
      }
      let host = StrictHost(clock: clock, screen)
      count.value += 1
      host.driver.checkForUnseenRows()
      await clock.advance(by: .seconds(10))
      #expect(host.texts == ["0"])
    }
    #expect(reports.isEmpty)
  }

  @Test func aChangeThatIsAnnouncedAMomentLaterIsNoReport() async {
    func change(_ driver: ListDriver) {
      plain.count += 1
      Cause.detached { Task { driver.setNeedsUpdate() } }
    }
    #expect(await remedies(handle: change) { Element.text("\(plain.count)") } == [])
  }
  #endif
}
