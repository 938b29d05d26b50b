import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct ModelTests {
  final class Witness {}

  struct Player: Reactor {
    let initialState = Stage()
    var hasTransforms = false

    func mutate(_ effect: Effect<String>, state: Stage) -> Effect<String> { effect }
    func reduce(_ stage: inout Stage, _ output: String) { stage.apply(output) }
    func transform(action: Effect<Effect<String>>) -> Effect<Effect<String>> {
      hasTransforms ? action.map { $0 } : action
    }
    func transform(mutation: Effect<String>) -> Effect<String> {
      hasTransforms ? mutation.map { $0 } : mutation
    }
  }

  @Test(arguments: seeds(0..<10)) func randomEffectsDoWhatTheModelSays(batch: Int) async {
    var outputCount = 0
    for seed in batch * 30..<(batch + 1) * 30 { outputCount += await play(seed: seed) }
    #expect(outputCount > 300)
  }

  func play(seed: Int) async -> Int {
    var writer = ScriptWriter(random: SeededRandom(seed: seed))
    let (model, clock) = (Model(), TestClock())
    let store = Store(Player(hasTransforms: seed % 3 == 0), clock: clock)
    var history: [String] = []
    weak var released: Witness?

    let reports = await reports {
      let witness = Witness()
      released = witness
      for _ in 0..<10 where store.state == model.stage {
        let script = writer.script(depth: 1 + writer.random.below(6))
        let pause = writer.random.chance(25) ? 0 : writer.time()
        history.append("\(script), then \(pause) ms")
        store.send(script.effect.filter { _ in witness === witness })
        model.send(script)
        guard pause > 0, store.state == model.stage else { continue }
        await clock.advance(by: .milliseconds(pause))
        model.advance(by: pause)
      }
      store.close()
      model.close()
      await clock.advance()
    }
    let story = "seed \(seed):\n\(history.joined(separator: "\n"))"
    #expect(store.state.log == model.stage.log, "\(story)")
    #expect(reports.count == model.uncaughtErrors, "\(story)")
    #expect(store.runningEffects.isEmpty && released == nil, "\(story)")
    return store.state.log.count
  }
}
