import Chairlift
import Foundation

/// The timer of one task. It goes by the time of day, so it also counts while the app is closed.
struct Stopwatch: Reactor {
  enum Action {
    case start, stop
  }

  enum Mutation {
    case ticked(at: Int)
    case stopped(at: Int)
  }

  struct State: Equatable, Codable {
    /// A tick changes only `lap`, which is left out so that it causes no write.
    private enum CodingKeys: CodingKey {
      case earlierSeconds, startedAt
    }

    var earlierSeconds: Int = 0
    var startedAt: Int?
    var lap: Int = 0

    var isRunning: Bool { startedAt != nil }
    // The numbers come from a file, so they must not trap.
    var seconds: Int { max(0, earlierSeconds &+ lap) }

    /// As in "1:05:09".
    var text: String {
      String(format: "%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }

    mutating func stop() { self = State(earlierSeconds: seconds) }
  }

  /// Seconds since 1970.
  let now: @MainActor () -> Int
  let initialState = State()

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    switch action {
    case .start:
      Effect.concat(.just(()), .timer(every: .seconds(1), ()))
        .map { .ticked(at: now()) }
        .cancellable(id: "ticks")
    case .stop:
      .concat(.cancel(id: "ticks"), .just(.stopped(at: now())))
    }
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    switch mutation {
    case .ticked(let time):
      let start = state.startedAt ?? time
      (state.startedAt, state.lap) = (start, max(0, time &- start))
    case .stopped(let time):
      reduce(&state, .ticked(at: time))
      state.stop()
    }
  }
}
