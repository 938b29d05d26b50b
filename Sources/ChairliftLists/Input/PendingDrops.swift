import ChairliftDiff
import ChairliftSupport

/// The rows that the user has dropped, and whose moves the app is still working on.
///
/// Each stays where it was dropped through other updates, as typed text stays in its field.
@MainActor
struct PendingDrops {
  private struct Drop {
    /// Where the row was, also before any earlier drop of it, which may yet be rejected.
    let origins: [RowSeat]
    let target: RowSeat
    let cause: Cause
  }

  private var drops: [Drop] = []

  var isEmpty: Bool { drops.isEmpty }

  mutating func add(from origin: RowSeat, to target: RowSeat, cause: Cause) {
    let earlier = drops.last { $0.target.id == origin.id }?.origins ?? []
    drops.append(Drop(origins: [origin] + earlier, target: target, cause: cause))
  }

  /// Makes the moves in a snapshot of the state, and forgets those that have been answered: their
  /// work has ended, or the state has put the row somewhere itself.
  mutating func overlay(on snapshot: inout Snapshot) {
    drops = drops.filter { drop in
      guard drop.cause.isOngoing,
        let from = drop.origins.lazy.compactMap({ [snapshot] in $0.rowStillThere(in: snapshot) })
          .first,
        let (to, part) = drop.target.landing(for: from, in: snapshot)
      else { return false }
      snapshot = snapshot.moving(from, to: to, inPart: part)
      for section in [from.section, to.section] { snapshot.sections[section].updateEmptyState() }
      return true
    }
  }
}
