/// A cancellation id, hashed once. It is looked up several times, and `AnyHashable` is slow.
final class EffectID: Hashable {
  private let base: AnyHashable
  private let hash: Int

  init(_ id: some Hashable) {
    base = AnyHashable(id)
    hash = base.hashValue
  }

  static func == (left: EffectID, right: EffectID) -> Bool {
    left === right || left.base == right.base
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(hash)
  }
}
