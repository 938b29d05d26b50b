/// A generator whose output depends only on its seed, so that a failure repeats.
public struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  public init(seed: Int) {
    state = UInt64(seed)
  }

  /// SplitMix64.
  public mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value = state
    value = (value ^ value >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }

  public mutating func below(_ limit: Int) -> Int {
    Int(next() % UInt64(limit))
  }

  public mutating func chance(_ percent: Int) -> Bool {
    below(100) < percent
  }
}
