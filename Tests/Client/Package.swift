// swift-tools-version: 6.2
import PackageDescription

// One client, on public API alone, built with and without default main-actor isolation.
let dependencies: [Target.Dependency] = [
  "Chairlift", "ChairliftStorage", "ChairliftTesting", "ChairliftUIKit",
].map {
  .product(name: $0, package: "Chairlift")
}

let package = Package(
  name: "Client",
  platforms: [.macOS(.v15)],
  dependencies: [
    // `.ci/clients` replaces this line.
    .package(name: "Chairlift", path: "../..")
  ],
  targets: [
    .executableTarget(name: "Nonisolated", dependencies: dependencies),
    .executableTarget(
      name: "MainActorByDefault", dependencies: dependencies,
      swiftSettings: [
        .defaultIsolation(MainActor.self), .enableUpcomingFeature("NonisolatedNonsendingByDefault"),
      ]),
  ]
)
