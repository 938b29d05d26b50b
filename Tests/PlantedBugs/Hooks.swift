import Chairlift
import Foundation
import StandaloneTesting

// What the patched examples call. The arguments are an example, a bug, and "planted" or "mended".

let bug = CommandLine.arguments[2]
private let isPlanted = CommandLine.arguments[3] == "planted"
@MainActor let example = ExploredExample(rawValue: CommandLine.arguments[1])!
@MainActor private weak var current: Explorer.Run?

func has(_ name: String) -> Bool { isPlanted && name == bug }

@MainActor func rule(_ name: String, _ holds: @escaping @MainActor () -> Bool) {
  current?.invariant(name, holds)
}

@MainActor func step(_ name: String, _ action: @escaping @MainActor () -> Void) {
  current?.addStep(name, action: action)
}

@MainActor func makeApp(_ run: Explorer.Run) throws -> any Explorable {
  current = run
  return try example.setUp(run)
}

/// Explores with the default settings, and prints the number of steps and the finding.
@MainActor func explore(seed: Int) async {
  guard let finding = await Explorer(seed: seed, logsSteps: has("trap")).explore(makeApp) else {
    return
  }
  print(finding.isRepeatable ? finding.steps.count : -1, finding, separator: "\n")
}

/// Prints each step and each screen, which another process must repeat.
@MainActor func narrate(seed: Int) async {
  let explorer = Explorer(seed: seed, runs: 3, samples: example.samples)
  explorer.log = { print($0) }
  _ = await explorer.explore { run in
    run.invariant("print") {
      print(run.app.titles, run.app.list.visibleText)
      return true
    }
    return try makeApp(run)
  }
}

extension Effect {
  func ending(with output: Output, onlyOnSuccess: Bool) -> Effect where Output: Sendable {
    onlyOnSuccess ? .concat(self, .just(output)) : finally(output)
  }
}
