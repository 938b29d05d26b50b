import ChairliftSupport

/// A generator whose output depends only on its seed, so that a failure repeats.
public struct SeededRandom: RandomNumberGenerator {
  private var numbers: SplitMix

  public init(seed: Int) {
    numbers = SplitMix(seed: seed)
  }

  public mutating func next() -> UInt64 { numbers.next() }
  public mutating func below(_ limit: Int) -> Int { numbers.below(limit) }
  public mutating func chance(_ percent: Int) -> Bool { numbers.chance(percent) }
}
