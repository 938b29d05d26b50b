import Chairlift
import Foundation

/// A server of generated repositories, to try the search with no network.
@MainActor
package final class SampleRepos {
  private static let pageSize: Int = 15

  package var isOffline: Bool = false
  /// What was last searched for. Each repository's owner is named after its query.
  package private(set) var lastQuery: String?

  private let network: SampleNetwork

  package init(clock: any Clock<Duration>) {
    network = SampleNetwork(clock: clock)
  }

  package var example: Example { .search(page, clock: network.clock) }

  /// A shorter query has more results, and takes longer.
  private func page(of query: String, at address: PageAddress) async throws -> RepoPages.Page {
    lastQuery = query
    let total = max(0, 50 - 5 * query.count)
    try await network.wait(.milliseconds(100 + 30 * total))
    if isOffline { throw SearchError.offline }

    let start = if case .link(let url) = address { Int(url.lastPathComponent) ?? 0 } else { 0 }
    let end = min(start + Self.pageSize, total)
    let repos = (start..<end).map {
      Repo(id: $0, fullName: "\(query)/\($0)", stars: total - $0, language: nil, description: nil)
    }
    return RepoPages.Page(
      repos, next: end < total ? .link(URL(filePath: "/\(end)")) : nil, total: total)
  }
}
