import ChairliftSupport

/// Tells leaks from what an app keeps on purpose.
///
/// A cache or a singleton outlives the screen that first made it, but only once. So it takes two
/// objects of one type to show a leak, each left behind by doing the same thing.
@MainActor
enum Leaks {
  /// A leak in a running app: separate openings of one route have each left an object of one type.
  static func inRunningApp(_ census: Census) -> Failure? {
    let left = census.survivors.filter { $0.opening?.isClosed == true }
    return failure(
      left.filter { member in
        left.contains {
          $0.isTwin(of: member) && $0.opening !== member.opening
            && $0.opening?.route == member.opening?.route
            && $0.opening?.routeHash == member.opening?.routeHash
        }
      })
  }

  /// A leak in an app that has ended: an object is left, as one of its type was by an earlier run.
  static func among(_ survivors: [Census.Member], after earlier: [Census.Member]) -> Failure? {
    let older = earlier.removing(survivors)
    return failure(survivors.removing(earlier).filter { older.contains(where: $0.isTwin) })
  }

  /// What a route has leaked often holds the root's stores, so it is named instead of those.
  private static func failure(_ leaked: [Census.Member]) -> Failure? {
    guard let first = leaked.first(where: { $0.opening != nil }) ?? leaked.first else { return nil }
    var seen: Set<String> = []
    let types = leaked.filter { $0.opening === first.opening }.map { "`\($0.type)`" }
      .filter { seen.insert($0).inserted }.joined(separator: ", ")
    let owner = first.opening.map { "the route `\($0.name)`" } ?? "the screen"
    return Failure(
      identity: "leak \(first.type)", rule: "closed screens are freed",
      problem: "Each time \(owner) closes, this is not freed: \(types). Look for a subscription, a "
        + "task or a closure that holds it."
        + (first.opening == nil ? " If it never closes, explore `Navigator(root:)` instead." : ""))
  }
}

extension [Census.Member] {
  /// Those that still live, and are not among some others.
  func removing(_ others: [Census.Member]) -> [Census.Member] {
    filter { member in member.object != nil && !others.contains { $0.object === member.object } }
  }
}

extension Census.Member {
  fileprivate func isTwin(of other: Census.Member) -> Bool {
    type == other.type && object !== other.object
  }
}

extension Census.Opening {
  /// Without its values, which may be random ids that would make each report differ.
  fileprivate var name: String {
    route.contains("(") ? "\(route.prefix { $0 != "(" })(…)" : route
  }
}
