// swift-tools-version: 6.1
import PackageDescription

let package: Package = Package(
  name: "Chairlift",
  platforms: [.iOS(.v18), .macOS(.v15)],
  products: [
    .library(name: "ChairliftDiff", targets: ["ChairliftDiff"])
  ],
  targets: [
    .target(name: "ChairliftDiff"),
    .target(name: "ChairliftTesting", dependencies: ["ChairliftState"]),
    .testTarget(name: "ChairliftStateTests", dependencies: ["ChairliftTesting", "TestSupport"]),
    .target(name: "ChairliftDiagnostics"),
    .target(name: "ChairliftSupport"),
    .target(name: "ChairliftState", dependencies: ["ChairliftDiagnostics", "ChairliftSupport"]),
    .executableTarget(
      name: "chairlift-benchmark", dependencies: ["ChairliftDiff"], path: "Benchmarks"),
    .target(name: "StrictListModel", path: "Tests/StrictListModel"),
    .target(
      name: "TestSupport", dependencies: ["ChairliftDiff", "ChairliftState", "StrictListModel"],
      path: "Tests/TestSupport"),
    .testTarget(name: "ChairliftDiffTests", dependencies: ["ChairliftDiff", "TestSupport"]),
  ]
)
