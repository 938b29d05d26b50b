/// A slider's bounds and step, made finite.
struct SliderScale: Equatable {
  /// Keys move a slider that has no step across its bounds in this many presses.
  private static let keyPresses: Double = 20

  private let bounds: ClosedRange<Double>
  private let step: Double?

  init(_ bounds: ClosedRange<Double>, step: Double?) {
    self.bounds = bounds.clamped(to: -1e300...1e300)
    self.step = step.flatMap { $0.isNormal && $0 > 0 ? $0 : nil }
  }

  private var length: Double { bounds.upperBound - bounds.lowerBound }

  func clamped(_ value: Double) -> Double {
    value > bounds.lowerBound ? min(value, bounds.upperBound) : bounds.lowerBound
  }

  func fraction(of value: Double) -> Double {
    length > 0 ? (value - bounds.lowerBound) / length : 0
  }

  func value(atFraction fraction: Double) -> Double {
    nearest(to: bounds.lowerBound + fraction * length)
  }

  func value(_ steps: Int, from value: Double) -> Double {
    nearest(to: value + Double(steps) * (step ?? length / Self.keyPresses))
  }

  func nearest(to value: Double) -> Double {
    guard let step, (length / step).isFinite else { return clamped(value) }
    let most = (length / step + 1e-9).rounded(.down)
    let steps = min(((clamped(value) - bounds.lowerBound) / step).rounded(), most)
    // Dividing by ten gives 0.3, where multiplying by a tenth gives 0.30000000000000004.
    let perUnit = 1 / step
    let exact = (bounds.lowerBound * perUnit + steps) / perUnit
    return clamped(perUnit == perUnit.rounded() ? exact : bounds.lowerBound + steps * step)
  }
}
