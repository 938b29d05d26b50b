// swift-tools-version: 6.1
import PackageDescription

let libraries: [String] = [
  "Chairlift", "ChairliftDiagnostics", "ChairliftDiff", "ChairliftState", "ChairliftLists",
  "ChairliftNavigation", "ChairliftStorage", "ChairliftUIKit", "ChairliftGTK", "ChairliftTerminal",
  "ChairliftTesting",
]

// Targets name what they use one by one, as SwiftPM rebuilds only for direct dependencies.
let belowLists: [Target.Dependency] = ["ChairliftDiagnostics", "ChairliftDiff", "ChairliftSupport"]
let lists: [Target.Dependency] = belowLists + ["ChairliftLists"]
let navigation: [Target.Dependency] = lists + ["ChairliftNavigation"]
let core: [Target.Dependency] = navigation + ["ChairliftState", "Chairlift"]
let testing: [Target.Dependency] = core + ["ChairliftTesting", "ChairliftText", "TestSupport"]
let standalone: [Target.Dependency] = core + ["StandaloneTesting", "ChairliftText", "TestSupport"]

let gtk: Target.Dependency = .target(
  name: "CGtk", condition: .when(platforms: [.linux], traits: ["GTK"]))

func onLinux(_ name: String) -> Target.Dependency {
  .target(name: name, condition: .when(platforms: [.linux]))
}

let package = Package(
  name: "Chairlift",
  platforms: [.iOS(.v18), .macOS(.v15)],
  products: libraries.map { .library(name: $0, targets: [$0]) } + [
    .library(name: "ChairliftExamples", targets: ["ChairliftExamples", "ChairliftUIKitExamples"]),
    .executable(name: "chairlift-demo", targets: ["chairlift-demo"]),
  ],
  traits: [.trait(name: "GTK", description: "The GTK 4 host, on Linux. It needs libgtk-4-dev.")],
  targets: [
    .target(name: "ChairliftDiagnostics"),
    .target(name: "ChairliftDiff"),
    .target(name: "ChairliftState", dependencies: ["ChairliftDiagnostics", "ChairliftSupport"]),
    .target(name: "ChairliftLists", dependencies: belowLists),
    .target(name: "ChairliftNavigation", dependencies: lists),
    .target(
      name: "ChairliftStorage",
      dependencies: ["ChairliftDiagnostics", "ChairliftState", "ChairliftSupport"]),
    .target(name: "Chairlift", dependencies: navigation + ["ChairliftState"]),
    .target(
      name: "ChairliftUIKit",
      dependencies: navigation + ["ChairliftState", onLinux("UIKitStandIn")]),
    // It sees only public API, which proves that to be enough for a host.
    .target(name: "ChairliftGTK", dependencies: navigation + [gtk], packageAccess: false),
    .target(name: "ChairliftTerminal", dependencies: navigation + ["ChairliftText"]),
    .target(
      name: "ChairliftTesting", dependencies: navigation + ["ChairliftState", "ChairliftText"]),

    // Internal: nothing in these is public.
    .systemLibrary(name: "CGtk", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"])]),
    .target(name: "ChairliftSupport"),
    .target(name: "ChairliftText", dependencies: lists),

    .target(
      name: "ChairliftExamples", dependencies: core + ["ChairliftStorage"], path: "Examples",
      exclude: ["iOS"]),
    .target(
      name: "ChairliftUIKitExamples", dependencies: core + ["ChairliftExamples", "ChairliftUIKit"],
      path: "Examples/iOS/Screens"),
    .executableTarget(
      name: "chairlift-demo",
      dependencies: core + [
        "ChairliftExamples", "ChairliftGTK", "ChairliftStorage", "ChairliftTerminal",
      ],
      path: "Demo"),
    .executableTarget(
      name: "chairlift-benchmark",
      dependencies: standalone + ["ChairliftExamples", "ChairliftGTK", "ChairliftStorage", gtk],
      path: "Benchmarks"),

    .target(name: "StrictListModel", path: "Tests/StrictListModel"),
    .target(name: "UIKitStandIn", dependencies: ["StrictListModel"], path: "Tests/UIKitStandIn"),
    // A link to ChairliftTesting's sources, built without XCTest and Swift Testing. On macOS, a
    // program that links those loads only under a test runner.
    .target(
      name: "StandaloneTesting", dependencies: navigation + ["ChairliftState", "ChairliftText"],
      path: "Tests/StandaloneTesting", swiftSettings: [.define("STANDALONE")]),
    .target(
      name: "TestSupport",
      dependencies: core + ["ChairliftExamples", "StandaloneTesting", "StrictListModel"],
      path: "Tests/TestSupport"),
    .executableTarget(
      name: "chairlift-soak",
      dependencies: standalone + ["ChairliftExamples", "ChairliftStorage", "ChairliftTerminal"],
      path: "Tests/Soak"),
    .testTarget(name: "ChairliftDiffTests", dependencies: ["ChairliftDiff", "TestSupport"]),
    .testTarget(name: "ChairliftStateTests", dependencies: testing),
    .testTarget(name: "ChairliftListsTests", dependencies: testing),
    .testTarget(name: "ChairliftNavigationTests", dependencies: testing),
    .testTarget(name: "ChairliftExplorerTests", dependencies: testing + ["ChairliftStorage"]),
    .testTarget(name: "ChairliftStorageTests", dependencies: testing + ["ChairliftStorage"]),
    .testTarget(name: "ChairliftTerminalTests", dependencies: testing + ["ChairliftTerminal"]),
    .testTarget(
      name: "ChairliftUIKitTests",
      dependencies: testing + [
        "ChairliftUIKit", "ChairliftExamples", "ChairliftUIKitExamples", onLinux("UIKitStandIn"),
      ]),
    .testTarget(
      name: "ChairliftGTKTests",
      dependencies: testing + ["ChairliftExamples", "ChairliftGTK", gtk, onLinux("chairlift-demo")]),
    .testTarget(
      name: "DemoTests",
      dependencies: testing + ["ChairliftExamples", "ChairliftStorage", onLinux("chairlift-demo")]),
  ]
)

// SwiftPM builds every test target, whichever it runs. CI names one where it needs no more.
if let name = Context.environment["CHAIRLIFT_TEST_TARGET"] {
  package.targets.removeAll { $0.isTest && $0.name != name }
}
