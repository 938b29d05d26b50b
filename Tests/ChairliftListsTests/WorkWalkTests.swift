import Chairlift
import ChairliftTesting
import TestSupport
import Testing

/// A random walk over a screen whose edits, drops and rows all have work going on.
@MainActor
struct WorkWalkTests {
  struct Job: Identifiable {
    let id: Int
    /// Differs each time that an id is used again.
    let birth: Int
    var result = Async<Int>.notStarted
    var strays = 0
  }

  struct JobLogic: Reactor {
    enum Action { case start, stop }
    enum Mutation {
      case result(Async<Int>.RequestEvent)
      case tick(birth: Int)
    }
    let clock: TestClock
    let initialState = Job(id: 0, birth: 0)

    func mutate(_ action: Action, state job: Job) -> Effect<Mutation> {
      guard action == .start else { return .merge(.cancel(id: "load"), .cancel(id: "timer")) }
      let load = job.result.request(id: "load") {
        try await clock.sleep(for: .milliseconds(700))
        if job.birth % 3 == 0 { throw TestError() }
        return job.birth
      }
      return .merge(
        load.map(Mutation.result).delay(for: .milliseconds(job.birth % 2 * 200)),
        .timer(every: .seconds(1), .tick(birth: job.birth)).cancellable(id: "timer"))
    }

    func reduce(_ job: inout Job, _ mutation: Mutation) {
      switch mutation {
      case .result(let event): job.result.apply(event)
      case .tick(let birth): if birth != job.birth { job.strays += 1 }
      }
    }
  }

  struct Desk {
    var jobs = (0..<4).map { Job(id: $0, birth: $0) }
    var text = ""
    var noise = 0
    var reading = 0
  }
  typealias Edit = (inout Desk) -> Void

  struct DeskLogic: Reactor {
    let initialState = Desk()
    func mutate(_ make: (Desk) -> Effect<Edit>, state: Desk) -> Effect<Edit> { make(state) }
    func reduce(_ desk: inout Desk, _ edit: Edit) { edit(&desk) }
  }

  let clock = TestClock()

  func screen(_ store: StoreOf<DeskLogic>, analytics: StoreOf<DeskLogic>) -> Screen {
    /// Every handler also starts work that must hold nothing up.
    func send(_ effect: Effect<Edit>) {
      analytics.send { _ in .sleep(for: .seconds(600)) }
      store.send { _ in .merge(effect, .sleep(for: .seconds(600)).longLived()) }
    }
    return Screen("") {
      ListSection(id: "form") {
        Element.textField("Field", text: store.text) { text in
          // Some texts are rejected at once, though the debounce starts again.
          if text.count == 6 { send(.answerEdit) }
          if text.count > 6 { PendingEdit().answer() }
          send(.just { if text.count < 5 { $0.text = text } }.debounce(id: 0, for: .seconds(2)))
        }
      }
      ListSection(id: "jobs", items: store.state.jobs) { Element.text("job \($0.id)") }
        .onMove(of: Int.self) { move in
          send(.just { if move.id % 2 == 0 { move.apply(to: &$0.jobs) } }.delay(for: .seconds(2)))
        }
    }
  }

  @Test(arguments: seeds(0..<8)) func workHoldsWhatTheUserDidAndEndsWithItsOwner(seed: Int)
    async throws
  {
    var random = SeededRandom(seed: seed)
    let (store, analytics) = (Store(DeskLogic(), clock: clock), Store(DeskLogic(), clock: clock))
    let list = HeadlessList(screen(store, analytics: analytics), clock: clock)
    let logic = JobLogic(clock: clock)
    let mirror = Store(0) { (noise: inout Int, new: Int) in noise = new }
    mirror.run(Thunk { $0.run(.states(of: store, \.noise)) })
    var gauge: Effect<Int>.Emitter?
    let readings = Effect<Int>.callback(buffering: .bufferingNewest(1)) {
      gauge = $0
      return {}
    }
    store.send { _ in readings.map { reading in { $0.reading = reading } }.longLived() }
    var children: [(store: Store<Job, Edit>, birth: Int)] = []

    for step in 0..<120 {
      let (id, before) = (random.below(6), list.text)
      switch random.below(9) {
      case 0:
        try list.type(random.chance(80) ? "x" : "xxx", into: "Field")
        #expect(list.text[0].count(where: { $0 == "x" }) < 6, "step \(step)")
        if random.chance(40) { try list.deleteBackward(3) }
      case 1 where before.contains("job \(id)"):
        let item = random.below(before.count - 1)
        try? list.move("job \(id)", toSection: 1, item: item)
        #expect(list.text[item + 1] == "job \(id)", "step \(step)")
      case 2, 3:
        let action = random.chance(75) ? JobLogic.Action.start : .stop
        store.send { desk in
          logic.mutate(action, row: id, of: \.jobs, in: desk).map { mutation in
            { logic.reduce(row: id, of: &$0.jobs, mutation) }
          }
        }
      case 4:
        let readds = random.chance(70)
        store.send { _ in
          .concat(
            .just { $0.jobs.removeAll { $0.id == id } },
            readds ? .just { $0.jobs.append(Job(id: id, birth: 10 + step)) } : .none)
        }
      case 5:
        let child = store.scope(
          ifPresent: { $0.jobs.first { $0.id == id } },
          action: { (edit: @escaping Edit) in { _ in .just(edit) } })
        if let child { children.append((child, child.state.birth)) }
      case 6:
        for reading in 0...step { gauge?.send(reading) }
        await clock.advance(by: .milliseconds(random.below(1500)))
        #expect(store.state.reading == step)
      case 7:
        await clock.advance(by: .seconds(3))
        let fresh = HeadlessList(screen(store, analytics: analytics))
        #expect(list.text == fresh.text, "step \(step)")
        #expect(store.state.jobs.allSatisfy { !$0.result.isLoading }, "step \(step)")
        #expect(store.runningEffects.isEmpty, "step \(step)")
      default:
        store.send { _ in .just { $0.noise += 1 } }
        list.setNeedsUpdate()
        #expect(list.text == before, "step \(step)")
      }
      #expect(
        store.state.jobs.allSatisfy { $0.strays == 0 && $0.result.value ?? $0.birth == $0.birth })
      #expect(mirror.state == store.state.noise)
      #expect(children.allSatisfy { $0.store.state.birth == $0.birth })
    }
    store.close()
    await clock.advance()
    #expect(store.state.jobs.allSatisfy { !$0.result.isLoading })
    #expect(list.text == HeadlessList(screen(store, analytics: analytics)).text)
  }
}
