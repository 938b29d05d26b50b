import Foundation

let groups: [(name: String, run: @MainActor () async -> Void)] = [
  ("memory", benchmarkMemory), ("stores", benchmarkStores), ("diff", benchmarkDiff),
  ("collection", benchmarkCollection), ("lists", benchmarkLists), ("updates", benchmarkUpdates),
  ("layout", benchmarkLayout), ("growth", benchmarkGrowth), ("storage", benchmarkStorage),
  ("explorer", benchmarkExplorer),
]
let wanted: ArraySlice<String> = CommandLine.arguments.dropFirst()
#if GTK && os(Linux)
if wanted == ["gtk"] {
  try benchmarkGTK()
  exit(0)
}
#endif
if !wanted.allSatisfy(groups.map(\.name).contains) {
  print("usage: chairlift-benchmark [\(groups.map(\.name).joined(separator: "] ["))]")
  exit(2)
}
for group in groups where wanted.isEmpty || wanted.contains(group.name) { await group.run() }
