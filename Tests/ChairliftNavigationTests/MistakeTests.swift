import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct MistakeTests {
  typealias Edit = (inout Routes<Int>) -> Void

  enum Answer: CaseIterable {
    case atOnce, afterAnEffect, soonAfterATask, never, wronglyAfterAnEffect
  }

  let clock = TestClock()
  let store: Store<Routes<Int>, Edit>

  init() {
    store = Store([1, 2], clock: clock) { (routes: inout Routes<Int>, edit: Edit) in edit(&routes) }
  }

  func app(onClose: @escaping ([RouteID]) -> Void, screen: Screen = Screen("") {}) -> HeadlessApp {
    let navigator = Navigator(
      root: Screen("Root") {}, routes: { store.state }, onClose: onClose,
      destination: { _ in screen })
    return HeadlessApp(navigator, clock: clock)
  }

  @Test(arguments: Answer.allCases) func anEntryThatIsLeftInTheRoutesIsReported(answer: Answer)
    async throws
  {
    func later(_ edit: @escaping Edit) {
      store.run(Thunk { $0.run(.concat(.sleep(for: .seconds(5)), .just(edit))) })
    }
    let reports = try await reports {
      let app = app { ids in
        switch answer {
        case .atOnce: store.send { $0.close(ids) }
        case .afterAnEffect: later { $0.close(ids) }
        case .soonAfterATask:
          Task { try await clock.sleep(for: .seconds(2)) }
          Task.detached { [clock, store] in
            try await clock.sleep(for: .seconds(2.5))
            await MainActor.run { store.send { $0.close(ids) } }
          }
        case .never: break
        case .wronglyAfterAnEffect: later { $0.pop() }
        }
      }
      try app.back(screens: 2)
      if answer == .soonAfterATask { await clock.waitForSleepers(2) }
      for _ in 0..<24 {
        await clock.advance(by: .seconds(0.3))
        store.send { _ in }
        app.flush()
      }
      #expect(app.titles == ["Root"])
    }
    let isMistake = answer == .never || answer == .wronglyAfterAnEffect
    #expect(reports.map { $0.remedy.contains("routes.close(ids)") } == (isMistake ? [true] : []))
  }

  @Test func aScreenThatOwnsTheStoreOfTheRoutesIsReported() async {
    let part = store.scope(state: \.count, action: { (edit: @escaping Edit) in edit })
    #expect(
      await reports { _ = app(onClose: { _ in }, screen: Screen("") {}.owning(part)) }.isEmpty)
    let found = await reports { _ = app(onClose: { _ in }, screen: Screen("") {}.owning(store)) }
    #expect(found.map { $0.remedy.contains("`owning`") } == [true])
  }
}
