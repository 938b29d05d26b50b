import Chairlift
import ChairliftStorage
import ChairliftTesting
import Dispatch
import Foundation
import TestSupport
import Testing

/// Work that leaves the main actor is waited for, and keeps one order.
@MainActor
struct OrderTests {
  actor Desk {
    func echo(_ number: Int) -> Int { number }
  }

  struct Racing: Reactor {
    let initialState: [Int] = []
    let desk = Desk()

    /// The first takes longest, so on free threads it would end last.
    func mutate(_ action: Void, state: [Int]) -> Effect<Int> {
      .merge(
        [3, 2, 1].map { number in
          .run { send in await send(await desk.echo(await Self.dawdle(number))) }
        })
    }

    func reduce(_ state: inout [Int], _ number: Int) { state.append(number) }

    @concurrent nonisolated static func dawdle(_ milliseconds: Int) async -> Int {
      dispatchPrecondition(condition: .notOnQueue(.main))
      usleep(UInt32(milliseconds) * 1000)
      return milliseconds
    }
  }

  struct Worker: Reactor {
    let initialState = 0
    let work: @MainActor (Int) async -> Void

    func mutate(_ number: Int, state: Int) -> Effect<Int> { .run { _ in await work(number) } }
    func reduce(_ state: inout Int, _ number: Int) {}
  }

  @Test func backgroundWorkEndsWithinItsStepAndInOrder() async {
    var seen: [Int] = []
    await Explorer().replay { run in
      let store = Store(Racing(), clock: run.clock)
      run.addStep("look") { seen = store.state }
      return screen { Element.button("Go") { store.send(()) } }
    } steps: { user in
      await user.act { try $0.tap("Go") }
      await user.takeStep("look")
    }
    #expect(seen == [3, 2, 1])
  }

  @Test func aViewModelNeedsNoClockToBeWaitedFor() async {
    await Explorer(runs: 2).check { run in
      let model = ViewModel(0)
      var taps = 0
      run.invariant("shown") { run.app.list.visibleText.first == "[\(taps)]" }
      return screen {
        Element.button("\(model.state)") {
          taps += 1
          model.setState {
            usleep(500)
            $0 += 1
          }
        }
      }
    }
  }

  @Test func theAppsOwnTasksReachTheClockBeforeTimeMoves() async {
    await Explorer(runs: 2).check { run in
      let clock: any Clock<Duration> = run.clock
      var due: [TestClock.Instant] = []
      run.invariant("on time") {
        due.allSatisfy { $0 >= run.clock.now }
      }
      return screen {
        Element.button("Start") {
          due.append(run.clock.now.advanced(by: .seconds(1)))
          Task {
            try await clock.sleep(for: .seconds(1))
            due.removeFirst()
          }
        }
      }
    }
  }

  @Test func aRaceOfTheAppsOwnTasksToTheClockDecidesNothing() async {
    var woken: [Int] = []
    await Explorer().replay { run in
      var taps = 0
      return screen {
        Element.button("Start") {
          taps += 1
          Task { [tap = taps] in
            if tap == 1 { for _ in 0..<5 { await Task.yield() } }
            try await run.clock.sleep(for: .seconds(1))
            woken.append(tap)
          }
        }
      }
    } steps: { user in
      await user.hurry { try $0.tap("Start") }
      await user.act { try $0.tap("Start") }
      await user.wait(for: .seconds(1))
    }
    #expect(woken == [1, 2])
  }

  /// A dictionary's order differs from one process to the next.
  @Test func buttonsAreCancelledInTheOrderThatTheyCame() async {
    var events: [Int] = []
    await Explorer().replay { run in
      run.addStep("leave") { run.app.list.isOnScreen = false }
      return screen {
        for number in 0..<12 {
          Element.button("\(number)") {
            try? await run.clock.sleep(for: .seconds(1))
            events.append(number)
          }
        }
      }
    } steps: { user in
      for number in 0..<12 { await user.act { try $0.tap("\(number)") } }
      await user.takeStep("leave")
    }
    #expect(events == Array(0..<12))
  }

  @Test(arguments: [false, true]) func imageLoadsAreCancelledInTheOrderThatTheyCame(closes: Bool)
    async
  {
    var events: [Int] = []
    await Explorer().replay { run in
      let loader = ImageLoader<Int> { number, _ in
        try? await run.clock.sleep(for: .seconds(1))
        events.append(number)
        throw Refusal()
      }
      if !closes { run.addStep("leave") { run.app.list.isOnScreen = false } }
      return screen {
        for number in 0..<12 {
          Element.image(number, loader: loader, width: 10, height: 10, alternative: "\(number)")
        }
      }
    } steps: { user in
      if !closes { await user.takeStep("leave") }
    }
    #expect(events == Array(0..<12))
  }

  @Test func theEffectsOfAFreedStoreStopNewestFirst() async {
    var events: [Int] = []
    await Explorer().replay { run in
      let worker = Worker { number in
        try? await run.clock.sleep(for: .seconds(1))
        events.append(number)
      }
      let store = Store(worker, clock: run.clock)
      for number in 0..<12 { store.send(number) }
      return screen { Element.text("\(store.state)") }
    } steps: { _ in
    }
    #expect(events == (0..<12).reversed())
  }

  @Test func theStreamsOfAFreedStoreEndInTheOrderThatTheyCame() async {
    var events: [Int] = []
    await Explorer().replay { run in
      var source: Store<Int, Edit<Int>>? = editable(0, run)
      let streams = (0..<12).compactMap { _ in source?.states }
      let worker = Worker { number in
        for await _ in streams[number] {}
        events.append(number)
      }
      let reader = Store(worker, clock: run.clock)
      for number in 0..<12 { reader.send(number) }
      run.addStep("free") { source = nil }
      return screen {}.owning(reader)
    } steps: { user in
      await user.takeStep("free")
    }
    #expect(events == Array(0..<12))
  }

  @Test func screensThatShareAStoreUpdateFromTheBottomUp() async {
    var events: [Int] = []
    await Explorer().replay { run in
      let store = editable(false, run)
      var routes = Routes<Int>()
      for number in 0..<12 { routes.present(number) }
      run.addStep("change") { store.send { $0 = true } }
      return Navigator(root: screen {}) {
        routes
      } onClose: { _ in
      } destination: { number in
        screen { if store.state { Element.text("New").onAppear { events.append(number) } } }
      }
    } steps: { user in
      await user.takeStep("change")
    }
    #expect(events == Array(0..<12))
  }

  @Test func anotherTestsRoutesDoNotStirTheApp() async {
    var reads = 0
    await Explorer().replay { run in
      run.addStep("another test navigates") {
        await Task.detached { @MainActor in _ = [1] as Routes<Int> }.value
      }
      return Navigator(root: screen {}) { () -> Routes<Int> in
        reads += 1
        return []
      } onClose: { _ in
      } destination: { _ in
        screen {}
      }
    } steps: { user in
      reads = 0
      await user.takeStep("another test navigates")
    }
    #expect(reads == 0)
  }

  @Test func aFlushCanWaitForAViewModel() async {
    await Explorer(runs: 1, steps: 10).check { run in
      let folder = try ScratchFolder()
      let file = SavedFile(folder["count.json"], default: 0, clock: run.clock)
      let model = ViewModel(0, clock: run.clock)
      return screen {
        Element.button("Add") {
          model.setState { $0 += 1 }
          try? file.flush()
          #expect((try? folder.text(of: "count.json"))?.contains("\(model.state)") == true)
        }
      }
      .owning(model.save(\.self, to: file), model, folder)
    }
  }
}
