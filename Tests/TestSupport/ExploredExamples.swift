import Chairlift
import ChairliftExamples
import StandaloneTesting

/// Every example as an explorer takes it, for the tests, the soak and the benchmark.
@MainActor
public enum ExploredExample: String, CaseIterable, Sendable {
  case counter, emoji, characters, dashboard, search, chat, settings, feed, tasks
  /// The tasks app, which is also started again.
  case relaunches

  /// What broke, if anything did, and what was reached.
  public func explore(seed: Int, runs: Int, steps: Int = 50) async -> (
    finding: String?, stepCount: Int, screens: [String: [String: Int]]
  ) {
    let explorer = Explorer(seed: seed, runs: runs, steps: steps, samples: samples)
    let finding = await explorer.explore(setUp)
    return (finding?.description, explorer.coverage.stepCount, explorer.coverage.screens)
  }

  var samples: [String] {
    switch self {
    case .settings: ["taken@example.com"]
    case .tasks, .relaunches: ["2027-01-31"]
    default: []
    }
  }

  func setUp(_ run: Explorer.Run) throws -> any Explorable {
    var random = SeededRandom(seed: 1)
    return switch self {
    case .counter: Example.counter(clock: run.clock).screen
    case .emoji: Example.emoji { random.below(.max) }.screen
    case .characters: Example.characters(query: "", clock: run.clock).screen
    case .dashboard: Example.dashboard(clock: run.clock).screen
    case .search: search(run)
    case .chat: Example.chat(clock: run.clock).screen
    case .settings: Example.settings(clock: run.clock).screen
    case .feed: Example.feed(clock: run.clock).screen
    case .tasks, .relaunches: try tasks(run)
    }
  }

  private func tasks(_ run: Explorer.Run) throws -> Navigator {
    let tasks = try ExploredTasks(run)
    if self == .relaunches { tasks.addRelaunches() }
    return tasks.launch()
  }

  private func search(_ run: Explorer.Run) -> Screen {
    let server = SampleRepos(clock: run.clock)
    run.addStep("the network comes or goes") { server.isOffline.toggle() }
    run.invariant("the rows answer the last query") {
      let text = run.app.list.visibleText
      guard let query = server.lastQuery, query.allSatisfy({ $0.isASCII && $0.isLetter }),
        text.last?.contains("Searching") == false
      else { return true }
      return text.allSatisfy { !$0.contains("★") || $0.hasPrefix("\(query)/") }
    }
    return server.example.screen
  }
}
