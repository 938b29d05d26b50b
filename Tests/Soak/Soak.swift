import Foundation
import TestSupport

/// One kind of load. It is run in ten laps, so that memory can be read between them.
struct Soak {
  typealias Lap = @MainActor (_ steps: Int, _ random: inout SeededRandom) async throws -> Void

  let name: String
  let steps: Int
  /// Makes whatever must last through all the laps.
  let start: @MainActor () -> Lap

  /// Allocators keep some of what is freed. A leak of even 8 bytes a step passes this in a full run.
  private static let slackInKibibytes = 512

  @MainActor
  func run(seed: Int, percent: Double, checksMemory: Bool) async throws -> String {
    var random = SeededRandom(seed: seed)
    let lap = start()
    let lapSteps = max(1, Int(Double(steps) * percent / 1000))
    var resident: [Int] = []
    for _ in 0..<10 {
      try await lap(lapSteps, &random)
      await nextTurn()
      resident.append(residentKibibytes())
    }
    // The first laps warm caches up, and the least of several is what could not be freed.
    let growth = (resident[7...].min() ?? 0) - (resident[1...3].max() ?? 0)
    try require(!checksMemory || growth < Self.slackInKibibytes, "memory grew: \(resident) KiB")
    return "\(lapSteps * 10) steps" + (checksMemory ? ", memory grew by \(max(0, growth)) KiB" : "")
  }

  /// Zero where there is no /proc.
  private func residentKibibytes() -> Int {
    let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
    return status.split(separator: "\n").first { $0.hasPrefix("VmRSS") }
      .flatMap { Int($0.filter(\.isNumber)) } ?? 0
  }
}

struct Fault: Error, CustomStringConvertible {
  let description: String
}

func require(_ isTrue: Bool, _ fault: @autoclosure () -> String) throws {
  if !isTrue { throw Fault(description: fault()) }
}
