/// One effect's hold on a cancellation id.
@MainActor
final class Claim {
  var hasStarted: Bool = false
  /// Set once the claim is cancelled, which may be before its part of the effect starts.
  var cancellation: Ending?
  var jobIDs: Set<Int> = []
}

/// The ids that one launched effect holds, until it ends.
@MainActor
final class ClaimSet {
  var claims: [AnyHashable: Claim] = [:]
}
