import ChairliftDiff
import Foundation

func benchmarkDiff() {
  for count in [1_000, 100_000] {
    print("\nDiff, \(count) rows")
    benchmarkDiff("Int", Inputs(count: count) { $0 }, goals: (0.11, 1.1))
    benchmarkDiff("UUID", Inputs(count: count) { _ in UUID() }, goals: (0.046, 0.5))
    benchmarkDiff("String", Inputs(count: count) { _ in UUID().uuidString }, goals: (0.046, 0.87))
  }
}

private func benchmarkDiff<ID: Hashable>(
  _ idName: String, _ inputs: Inputs<ID>, goals: (insert: Double, other: Double)
) {
  let cases: [(String, [Row<ID>], Double)] = [
    ("one insert", inputs.oneInserted, goals.insert),
    ("churn", inputs.churned, goals.other),
    ("shuffle", inputs.shuffled, goals.other),
  ]
  for (name, new, goal) in cases {
    let time: Double = leastTime { consume(Changeset(from: inputs.old, to: new)) }
    // The goals were set at 1,000 rows. With more, cache misses change what a yardstick is worth.
    report(
      "\(name), \(idName) ids", time, yardstick: inputs.yardstick(for: new),
      goal: new.count < 10_000 ? goal : nil)
  }
}
