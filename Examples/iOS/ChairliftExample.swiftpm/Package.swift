// swift-tools-version: 6.0
import AppleProductTypes
import PackageDescription

let package = Package(
  name: "ChairliftExample",
  platforms: [.iOS("18.0")],
  products: [
    .iOSApplication(
      name: "ChairliftExample",
      targets: ["AppModule"],
      bundleIdentifier: "org.example.chairlift",
      displayVersion: "1.0",
      bundleVersion: "1",
      supportedDeviceFamilies: [.pad, .phone],
      supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight])
  ],
  dependencies: [.package(name: "Chairlift", path: "../../..")],
  targets: [
    .executableTarget(
      name: "AppModule", dependencies: [.product(name: "ChairliftExamples", package: "Chairlift")],
      path: ".")
  ]
)
