/// What tokens subscribe to. When it goes, it finishes the streams and effects made from it.
@MainActor
final class SubscriptionSource {
  /// Whether subscribers are hearing of a cancellation, which the state alone does not show.
  var isAnnouncingCancellation: Bool = false
  /// What to call when this is freed, numbered in the order of subscription.
  private var farewells: [Int: @Sendable () -> Void] = [:]
  private var lastNumber: Int = 0

  nonisolated init() {}

  deinit {
    for number in farewells.keys.sorted() { farewells[number]?() }
  }

  func addFarewell(_ farewell: @escaping @Sendable () -> Void) -> Int {
    lastNumber += 1
    farewells[lastNumber] = farewell
    return lastNumber
  }

  func removeFarewell(_ number: Int) {
    farewells[number] = nil
  }

  func announcing(isCancellation: Bool, _ announce: () -> Void) {
    let outer = isAnnouncingCancellation
    isAnnouncingCancellation = outer || isCancellation
    announce()
    isAnnouncingCancellation = outer
  }
}
