/// Random numbers that depend only on a seed, by SplitMix64. How the standard library turns them
/// into a choice may change with its version, so the choices are made here too.
package struct SplitMix: Sendable {
  private var state: UInt64

  package init(seed: Int) {
    state = UInt64(truncatingIfNeeded: seed)
  }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value = state
    value = (value ^ value >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }

  package mutating func below(_ limit: Int) -> Int {
    Int(next() % UInt64(limit))
  }

  package mutating func chance(_ percent: Int) -> Bool {
    below(100) < percent
  }

  /// One of `options`, which must not be empty.
  package mutating func pick<Option>(_ options: [Option]) -> Option {
    options[below(options.count)]
  }
}
