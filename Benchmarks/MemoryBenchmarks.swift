import ChairliftDiff
import Foundation
import TestSupport

/// Runs before the others, whose freed memory would be used again and not counted.
func benchmarkMemory() {
  print("Peak memory beyond the inputs, 1000000 rows")
  let inputs: Inputs<Row<Int>> = .ints(1_000_000)
  let new = inputs.churned
  let peak = peakMemory { consume(Changeset(from: inputs.old, to: new)) }
  print("churn, Int ids:", peak.map { "\($0) KiB" } ?? "measured on Linux only")
}

/// How far resident memory rises during `work`, in KiB.
func peakMemory(_ work: () -> Void) -> Int? {
  #if os(Linux)
  // Returns freed memory to the system, and then resets the recorded peak.
  mallocTrim(0)
  try? "5".write(toFile: "/proc/self/clear_refs", atomically: false, encoding: .utf8)
  #endif
  guard let before = memory("VmRSS") else { return nil }
  work()
  return memory("VmHWM").map { $0 - before }
}

#if os(Linux)
/// The Glibc module leaves out malloc.h.
@discardableResult
@_silgen_name("malloc_trim")
private func mallocTrim(_ padding: Int) -> Int32
#endif
