import Foundation
import TestSupport

/// By the wall clock, as an explorer also waits for other threads and for the disk.
@MainActor
func benchmarkExplorer() async {
  var times: [(example: ExploredExample, time: Double)] = []
  for example in ExploredExample.allCases
  where ProcessInfo.processInfo.environment["ONLY"].map({ $0 == example.rawValue }) ?? true {
    let start = ContinuousClock.now
    let result = await example.explore(
      seed: 1, runs: Int(ProcessInfo.processInfo.environment["RUNS"] ?? "100")!)
    if let finding = result.finding { print(finding) }
    times.append((example, start.duration(to: .now) / .nanoseconds(1) / Double(result.stepCount)))
  }
  for (example, time) in times {
    report(
      "explore \(example): \(Int(1e9 / time)) steps a second", time, beside: times[0].time,
      called: "a step of \(times[0].example)")
  }
}
