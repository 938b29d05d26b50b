// swift-tools-version: 6.1
import PackageDescription

let libraries: [String] = [
  "Chairlift", "ChairliftDiagnostics", "ChairliftDiff", "ChairliftState", "ChairliftLists",
  "ChairliftTerminal", "ChairliftTesting",
]

// Named one by one, because a change behind a re-export does not make SwiftPM rebuild a target.
let core: [Target.Dependency] = [
  "ChairliftDiagnostics", "ChairliftDiff", "ChairliftLists", "ChairliftState",
]

let package: Package = Package(
  name: "Chairlift",
  platforms: [.iOS(.v18), .macOS(.v15)],
  products: libraries.map { .library(name: $0, targets: [$0]) } + [
    .executable(name: "chairlift-demo", targets: ["chairlift-demo"])
  ],
  targets: [
    .target(name: "ChairliftDiagnostics"),
    .target(name: "ChairliftDiff"),
    .target(name: "ChairliftState", dependencies: ["ChairliftDiagnostics", "ChairliftSupport"]),
    .target(
      name: "ChairliftLists",
      dependencies: ["ChairliftDiagnostics", "ChairliftDiff", "ChairliftSupport"]),
    .target(
      name: "Chairlift",
      dependencies: ["ChairliftDiagnostics", "ChairliftDiff", "ChairliftLists", "ChairliftState"]),
    .target(name: "ChairliftTerminal", dependencies: ["ChairliftLists", "ChairliftText"]),
    .target(
      name: "ChairliftTesting", dependencies: ["ChairliftLists", "ChairliftState", "ChairliftText"]),

    // Internal: nothing in these two is public.
    .target(name: "ChairliftSupport"),
    .target(name: "ChairliftText", dependencies: ["ChairliftLists"]),

    .target(name: "ChairliftExamples", dependencies: core + ["Chairlift"], path: "Examples"),
    .executableTarget(
      name: "chairlift-demo", dependencies: ["ChairliftExamples", "ChairliftTerminal"], path: "Demo"
    ),
    .executableTarget(
      name: "chairlift-benchmark", dependencies: ["Chairlift", "ChairliftTesting"],
      path: "Benchmarks"),

    .target(name: "StrictListModel", path: "Tests/StrictListModel"),
    .target(
      name: "TestSupport", dependencies: ["Chairlift", "StrictListModel"], path: "Tests/TestSupport"
    ),
    .testTarget(name: "ChairliftDiffTests", dependencies: ["TestSupport"]),
    .testTarget(
      name: "ChairliftTerminalTests", dependencies: ["ChairliftTerminal", "TestSupport"]),
    .testTarget(
      name: "DemoTests", dependencies: ["ChairliftExamples", "ChairliftTesting", "chairlift-demo"]),
    .testTarget(name: "ChairliftListsTests", dependencies: ["ChairliftTesting", "TestSupport"]),
    .testTarget(name: "ChairliftStateTests", dependencies: ["ChairliftTesting", "TestSupport"]),
  ]
)
