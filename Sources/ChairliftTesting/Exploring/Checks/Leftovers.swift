import ChairliftSupport

/// Tells leaks from what an app keeps on purpose.
///
/// A cache or a singleton outlives the screen that first made it, but only once. So it takes two
/// objects to show a leak, of one type, left by separate openings of one route.
@MainActor
final class Leftovers {
  private struct Origin: Hashable {
    let type: ObjectIdentifier
    let route: String?

    init(of member: Census.Member) {
      (type, route) = (ObjectIdentifier(member.type), member.opening?.route)
    }
  }

  /// The first object of each origin that has outlived its whole app, and still lives.
  private var ofEarlierRuns: [Origin: Census.Member] = [:]

  /// A leak among what the closed screens of a running app have left.
  func leak(whileRunning census: Census) -> Failure? {
    let left = census.survivors.filter { $0.opening?.isClosed == true }
    let twins = Dictionary(grouping: left, by: Origin.init)
    return failure(
      left.filter { member in
        twins[Origin(of: member), default: []].contains {
          $0.opening !== member.opening && $0.object !== member.object
        }
      })
  }

  /// A leak among what a whole app has left, as earlier ones did.
  func leak(among survivors: [Census.Member]) -> Failure? {
    failure(
      survivors.filter { member in
        guard let earlier = ofEarlierRuns[Origin(of: member)]?.object else { return false }
        return !survivors.contains { $0.object === earlier }
      })
  }

  /// Returns whether one is the first of its origin, so that only another run can tell.
  func remember(_ survivors: [Census.Member]) -> Bool {
    let new = survivors.filter { ofEarlierRuns[Origin(of: $0)]?.object == nil }
    for member in new.reversed() { ofEarlierRuns[Origin(of: member)] = member }
    return !new.isEmpty
  }

  /// What a route has leaked often holds the root's stores, so it is named instead of those.
  private func failure(_ leaked: [Census.Member]) -> Failure? {
    guard let first = leaked.first(where: { $0.opening != nil }) ?? leaked.first else { return nil }
    var seen: Set<String> = []
    let types = leaked.filter { $0.opening === first.opening }.map { "`\($0.type)`" }
      .filter { seen.insert($0).inserted }.joined(separator: ", ")
    let owner = first.opening.map { "the route `\($0.route)`" } ?? "the screen"
    return Failure(
      identity: "leak \(first.type)", rule: "closed screens are freed",
      problem: "Each time \(owner) closes, this is not freed: \(types). Look for a subscription, a "
        + "task or a closure that holds it.")
  }
}
