import Chairlift

/// An example screen, ready for any host.
@MainActor
public struct Example {
  public let screen: Screen
  /// Returns once the example has no work pending.
  public let settled: @MainActor () async -> Void
}

extension Example {
  /// An example that can be opened by name.
  public struct Entry: Identifiable, Sendable {
    public let id: String
    public let summary: String
    /// The flags that it takes, each with a word for its value.
    public var flags: [String: String] = [:]
    public let open: @MainActor (_ flags: [String: String]) -> Example
  }

  public static let all: [Entry] = [
    Entry(id: "counter", summary: "A reducer, and a slow load through a thunk") { _ in counter() },
    Entry(id: "emoji", summary: "Flows, and three grids that diff") { _ in emoji() },
    Entry(
      id: "characters", summary: "A reactor that searches all of Unicode",
      flags: ["--query": "TEXT"]
    ) { characters(query: $0["--query"] ?? "") },
    Entry(id: "dashboard", summary: "One list fed by three view models") { _ in dashboard() },
  ]
}
