import TestSupport

/// One kind of load. It is run in ten laps, so that memory can be read between them.
struct Soak {
  typealias Lap = @MainActor (_ steps: Int, _ random: inout SeededRandom) async throws -> Void

  let name: String
  let steps: Int
  /// What the allocator may keep. In 100,000 steps, the default catches a leak of 9 bytes a step.
  var slackInKibibytes = 512
  /// Makes whatever must last through all the laps.
  let start: @MainActor () -> Lap

  @MainActor
  func run(seed: Int, percent: Double, checksMemory: Bool) async throws -> String {
    var random = SeededRandom(seed: seed)
    let lap = start()
    let lapSteps = max(1, Int(Double(steps) * percent / 1000))
    var resident: [Int] = []
    for _ in 0..<10 {
      try await lap(lapSteps, &random)
      await nextTurn()
      if checksMemory, let size = memory("VmRSS") { resident.append(size) }
    }
    guard resident.count == 10 else { return "\(lapSteps * 10) steps, memory not measured" }
    // The first laps warm caches up, and any one reading may catch the heap just trimmed or not yet.
    let growth = min(resident[8], resident[9]) - (resident[...2].max() ?? 0)
    try require(growth < slackInKibibytes, "memory grew: \(resident) KiB")
    return "\(lapSteps * 10) steps, memory grew by \(max(0, growth)) KiB"
  }
}

struct Fault: Error, CustomStringConvertible {
  let description: String
}

func require(_ isTrue: Bool, _ fault: @autoclosure () -> String) throws {
  if !isTrue { throw Fault(description: fault()) }
}
