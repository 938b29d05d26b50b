import TestSupport

/// By the wall clock, as an explorer also waits for other threads and for the disk.
@MainActor
func benchmarkExplorer() async {
  print("\nOne step of an explorer with its default settings")
  var yardstick: Double?
  for example in [ExploredExample.counter, .tasks, .relaunches] {
    let start = ContinuousClock.now
    let result = await example.explore(seed: 1, runs: 100)
    if let finding = result.finding { return print(finding) }
    let time = start.duration(to: .now) / .nanoseconds(1) / Double(result.stepCount)
    yardstick = yardstick ?? time
    report(
      "\(example): \(Int(1e9 / time)) steps a second", time, beside: yardstick ?? time,
      called: "a step of the counter")
  }
}
