import Foundation

/// Keeps the optimiser from discarding a result.
@inline(never)
@_optimize(none)
func consume<Value>(_ value: Value) {}

private func now() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
  return Double(time.tv_sec) * 1e9 + Double(time.tv_nsec)
}

/// The thread CPU time that `work` takes once, in nanoseconds.
func threadTime(_ work: () -> Void) -> Double {
  let start = now()
  work()
  return now() - start
}

/// The least thread CPU time that `work` takes, in nanoseconds, over about a fifth of a second.
func leastTime(_ work: () -> Void) -> Double {
  func sample(repeats: Int) -> Double {
    threadTime { for _ in 0..<repeats { work() } } / Double(repeats)
  }
  // Reading this clock is a system call, so short work is timed in bulk.
  var repeats = 1
  while sample(repeats: repeats) * Double(repeats) < 200_000 { repeats *= 2 }
  let end = now() + 2e8
  var samples: [Double] = []
  while samples.count < 7 || now() < end { samples.append(sample(repeats: repeats)) }
  return samples.min() ?? .nan
}

/// Prints a time beside another from the same run, and their ratio.
func report(_ name: String, _ time: Double, beside other: Double, called: String = "yardstick") {
  func text(_ nanoseconds: Double) -> String {
    switch nanoseconds {
    case ..<1e3: String(format: "%7.1f ns", nanoseconds)
    case ..<1e6: String(format: "%7.1f µs", nanoseconds / 1e3)
    default: String(format: "%7.1f ms", nanoseconds / 1e6)
    }
  }
  print(
    name.padding(toLength: 44, withPad: " ", startingAt: 0), text(time),
    String(format: "= %8.3f ×", time / other), text(other), called)
}
