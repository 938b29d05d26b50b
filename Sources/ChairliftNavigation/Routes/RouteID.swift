import ChairliftSupport
import Synchronization

/// The identity of one entry in ``Routes``. No two entries that a process makes get the same one.
public struct RouteID: Hashable, Sendable, CustomStringConvertible {
  /// An object, so that a navigator can tell when nothing can name an entry any more.
  final class Token: Sendable {
    let number: Int

    fileprivate init(number: Int) {
      self.number = number
    }
  }

  /// Fires when an id is made on the main actor. An `@Observable` class announces no write of an equal
  /// value, and an entry that replaces an equal one is such a write.
  static var wasMade: ChangeSignal { Supervisor.current?.routeWasMade ?? wasMadeInProcess }
  private static let wasMadeInProcess = ChangeSignal()
  private static let count = Atomic<Int>(0)
  /// Nil unless a navigator is reading its routes. Then it says whether that has made an id.
  @MainActor private static var wasMadeInReading: Bool?

  let token: Token

  init() {
    token = Token(number: Self.count.add(1, ordering: .relaxed).newValue)
    guard MainQueue.isCurrent else { return }
    MainActor.assumeIsolated {
      if Self.wasMadeInReading == nil { Self.wasMade.fire() } else { Self.wasMadeInReading = true }
    }
  }

  /// Later entries have greater numbers.
  var number: Int { token.number }
  /// The id's number.
  public var description: String { "#\(number)" }

  /// Returns whether two ids name the same entry.
  public static func == (left: RouteID, right: RouteID) -> Bool { left.token === right.token }
  /// Hashes the id.
  public func hash(into hasher: inout Hasher) { hasher.combine(number) }

  /// Runs `read`, and returns whether it made an id.
  @MainActor
  static func isMade(by read: () -> Void) -> Bool {
    wasMadeInReading = false
    read()
    return wasMadeInReading.take() == true
  }
}
