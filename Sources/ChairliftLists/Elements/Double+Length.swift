extension Double {
  /// A length that any host can take. Sizes can come from outside the program, NaN among them,
  /// so each passes through here as it enters the library.
  package var asLength: Double { self > 0 ? Swift.min(self, 100_000) : 0 }

  /// The nearest number from 0 to 1.
  package var asFraction: Double { self > 0 ? Swift.min(self, 1) : 0 }
}
