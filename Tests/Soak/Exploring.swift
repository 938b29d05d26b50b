import TestSupport

extension Soak {
  /// An explorer's runs of one example, with every check.
  static func exploring(_ example: ExploredExample) -> Soak {
    Soak(name: "explore-\(example)", steps: 100_000, slackInKibibytes: 8192) {
      { steps, random in
        // Long runs reach states that short ones cannot.
        let length = min(steps, random.chance(50) ? 50 : 250)
        let seed = random.below(1 << 30)
        let result = await example.explore(seed: seed, runs: steps / length, steps: length)
        if let finding = result.finding { throw Fault(description: finding) }
      }
    }
  }
}
