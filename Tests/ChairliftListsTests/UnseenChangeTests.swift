import Chairlift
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
    after gesture: Gesture = .tap, _ handle: @escaping (ListDriver) -> Void,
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

  let remedy =
    "Keep it in a store or an `@Observable` class, or call a UIKit list's `setNeedsUpdate()`."

  @Test(arguments: Gesture.allCases) func newRowsAreReportedOnce(after gesture: Gesture) async {
    let found = await remedies(after: gesture, { _ in plain.count += 1 }) {
      Rows(0..<plain.count, itemID: \.self) { Element.text("\($0)") }
    }
    #expect(found == [remedy])
  }

  @Test func newContentIsReportedWhereverItIsRead() async {
    let early = await remedies({ _ in plain.count += 1 }) { Element.text("\(plain.count)") }
    let late = await remedies({ _ in plain.count += 1 }) {
      Rows([0], itemID: \.self) { _ in Element.text("\(plain.count)") }
    }
    #expect(early + late == [remedy, remedy])
  }

  @Test func aToggleThatWouldSwitchBackIsReported() async {
    #expect(await remedies(after: .toggle, { _ in plain.count = 101 }) {} == [remedy])
  }

  @Test func aChangeAtTheEndOfSlowWorkIsReported() async {
    func load(_: ListDriver) {
      _ = Task {
        try await clock.sleep(for: .seconds(5))
        plain.count += 1
      }
    }
    #expect(await remedies(load) { Element.text("\(plain.count)") } == [remedy])
  }

  @Test(arguments: Gesture.allCases) func noChangeIsNoReport(after gesture: Gesture) async {
    #expect(await remedies(after: gesture, { _ in }) { ForeignRow(kind: 0, text: "a") } == [])
  }

  @Test func aRowThatARefreshRebuildsIsNoReport() async {
    let found = await remedies(after: .refresh, { _ in plain.count += 1 }) {
      Rows([0], itemID: \.self) { _ in Element.text("\(plain.count)") }
    }
    #expect(found == [])
  }

  @Test func aChangeOnTheWayToAnotherScreenIsNoReport() async {
    let found = await remedies({ driver in
      plain.count += 1
      Task { driver.setHibernating(true) }
    }) { Element.text("\(plain.count)") }
    #expect(found == [])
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
    let (requests, announce) = AsyncStream.makeStream(of: ListDriver.self)
    let announcer = Task { for await driver in requests { driver.setNeedsUpdate() } }
    defer { announcer.cancel() }
    func change(_ driver: ListDriver) {
      plain.count += 1
      announce.yield(driver)
    }
    #expect(await remedies(change) { Element.text("\(plain.count)") } == [])
  }
  #endif
}
