/// The entries that a person has closed, for as long as any state could still name them.
@MainActor
struct ClosedEntries {
  private struct Record {
    /// Nil once no copy of the id is left.
    weak var token: RouteID.Token?
    /// Whether the state has since been seen without it.
    var wasDropped: Bool = false
  }

  /// By the id's number, since the id itself would keep its token alive.
  private var records: [Int: Record] = [:]

  func contains(_ id: RouteID) -> Bool { records[id.number] != nil }

  /// Returns false if it was there already.
  mutating func insert(_ id: RouteID) -> Bool {
    records.updateValue(Record(token: id.token), forKey: id.number) == nil
  }

  /// Forgets the entries that nothing can name. Returns whether the state has taken one back.
  mutating func follow(_ state: NavigatorState) -> Bool {
    guard !records.isEmpty else { return false }
    records = records.filter { $0.value.token != nil }
    let named = Set(state.stops.joined().map(\.id.number))
    for number in records.keys where !named.contains(number) { records[number]?.wasDropped = true }
    return named.contains { records[$0]?.wasDropped == true }
  }
}
