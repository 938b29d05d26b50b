import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

/// `.ci/run` runs these again on a stack of 1 MB, which is what iOS gives the main thread.
@MainActor
struct DepthTests {
  static let depth = 10_000

  /// A reactor that counts what its effects deliver.
  struct Tally: Reactor {
    let initialState = 0
    func mutate(_ effect: Effect<Int>, state: Int) -> Effect<Int> { effect }
    func reduce(_ count: inout Int, _ step: Int) { count += step }
  }

  /// Counts how many of its kind are alive.
  @MainActor
  final class Witness {
    let census: Box<Int>
    init(_ census: Box<Int>) {
      self.census = census
      census.value += 1
    }
    deinit { MainActor.assumeIsolated { [census] in census.value -= 1 } }
  }

  enum Fold: CaseIterable {
    case concatLeft, concatRight, mergeLeft, mergeRight, mixed, ids, oneID, finally, closures

    @MainActor
    func add(to effect: Effect<Int>, _ level: Int) -> Effect<Int> {
      switch self {
      case .concatLeft: .concat(effect, .just(1))
      case .concatRight: .concat(.just(1), effect)
      case .mergeLeft: .merge(effect, .just(1))
      case .mergeRight: .merge(.just(1), effect)
      case .mixed: .merge(.concat(.just(1), effect.longLived()).catch { _ in .none }, .none)
      case .ids: .concat(.just(1), effect).cancellable(id: level)
      case .oneID: .concat(effect, .just(1).cancellable(id: 0))
      case .finally: effect.finally(1)
      case .closures: Effect.just(()).flatMap { .concat(.just(1), effect) }
      }
    }

    @MainActor
    func effect(around core: Effect<Int>) -> Effect<Int> {
      (0..<DepthTests.depth).reduce(core, add)
    }
  }

  let store = Store(Tally())

  @Test(arguments: Fold.allCases) func aFoldedEffectRuns(fold: Fold) async {
    let gate = Gate()
    store.send(.concat(fold.effect(around: .run { _ in await gate.wait() }), .just(1)))
    gate.open()
    await store.wait { $0 == Self.depth + 1 }
    #expect(store.runningEffects.isEmpty)
  }

  @Test(arguments: Fold.allCases) func aFoldedEffectIsCancelledAndFreed(fold: Fold) {
    let census = Box(0)
    func waiting() -> Effect<Int> {
      fold.effect(around: .callback { _ in { [witness = Witness(census)] in _ = witness } })
    }
    store.send(waiting().cancellable(id: "all"))
    #expect(census.value == 1)
    store.send(.cancel(id: "all"))
    #expect(census.value == 0)

    var dropped: StoreOf<Tally>? = Store(Tally())
    weak let released = dropped
    dropped?.send(waiting())
    dropped = nil
    #expect(released == nil)
  }

  @Test func outputsPassThroughAnyNumberOfOperators() async {
    let mapped = (0..<Self.depth).reduce(Effect.just(0)) { effect, level in
      level.isMultiple(of: 2) ? effect.map { $0 + 1 } : effect.flatMap { .just($0 + 1) }
    }
    store.send(mapped)
    #expect(store.state == Self.depth)
  }

  enum Retry: CaseIterable {
    case plain, idInside, idAround, debounced, merged, flatMapped, callback
  }

  @Test(arguments: Retry.allCases) func reconnectingKeepsNothingOfEarlierAttempts(
    retry: Retry
  ) async {
    let census = Box(0)
    func connect() -> Effect<Int> {
      let witness = Witness(census)
      let attempt = Effect<Int>.run { send in
        await send(1)
        throw TestError()
      }
      let again = { (_: any Error) in withExtendedLifetime(witness, connect) }
      return switch retry {
      case .plain: attempt.catch { .concat(.sleep(for: .zero), again($0)) }
      case .idInside: attempt.cancellable(id: 0).catch(again)
      case .idAround: attempt.catch(again).cancellable(id: 0)
      case .debounced: attempt.catch { again($0).debounce(id: 0, for: .zero) }
      case .merged: attempt.catch { .merge(.sleep(for: .zero), again($0)) }
      case .flatMapped:
        Effect<Int>.run { await $0(1) }.flatMap { .merge(.just($0), again(TestError())) }
      case .callback:
        .callback {
          $0.send(1)
          $0.finish(throwing: TestError())
          return {}
        }.catch(again)
      }
    }
    store.send(connect().finally(-.max).cancellable(id: "feed"))
    await store.wait { $0 >= Self.depth / 2 }
    #expect(census.value <= 2)
    store.send(.cancel(id: "feed"))
    #expect(store.state < 0)
    await store.settled()
  }

  @Test func removingManyRowsAtOnceEndsAllTheirWork() {
    let store = Store(Set(0..<2000)) { (rows: inout Set<Int>, row: Int?) in
      if let row { rows.remove(row) } else { rows = [] }
    }
    var stopped = 0
    for row in store.state {
      let work = Effect<Int?>.callback { _ in { stopped += 1 } }
        .scoped(id: row) { (rows: Set<Int>) in rows.contains(row) ? row : nil }
      store.run(Thunk { $0.run(work.finally(row)) })
    }
    store.send(nil)
    #expect(stopped == 2000)
  }
}
