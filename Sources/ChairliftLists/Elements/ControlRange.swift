/// The values that a picker, a slider or a stepper offers.
indirect enum ControlRange: Equatable {
  struct Option: Equatable {
    let id: AnyHashable
    let title: String
  }

  case options([Option])
  case scale(SliderScale)
  case counts(ClosedRange<Int>, step: Int)
}

extension Control {
  var options: [ControlRange.Option] {
    if case .options(let options) = range { options } else { [] }
  }

  package var chosenOption: Int? { options.firstIndex { .choice($0.id) == value } }

  /// How far along a slider is.
  package var fraction: Double {
    guard case (.scale(let scale), .number(let number)) = (range, value) else { return 0 }
    return scale.fraction(of: number)
  }

  /// The value of a picker, a slider or a stepper in words.
  package var valueText: String {
    switch value {
    case .choice: return chosenOption.map { options[$0].title } ?? ""
    case .count(let count): return "\(count)"
    case .number(let number):
      // Three decimals, or more for a tiny number.
      let scale = [1e3, 1e6, 1e9].first { abs(number) * $0 >= 10 } ?? 1e12
      let rounded = abs(number) < 1e15 ? (number * scale).rounded() / scale : number
      return Int(exactly: rounded).map(String.init) ?? "\(rounded)"
    case .text, .isOn, nil: return ""
    }
  }

  package var optionTitles: [String] { options.map(\.title) }

  package func value(ofOption index: Int) -> ControlValue? {
    options.indices.contains(index) ? .choice(options[index].id) : nil
  }

  package func value(atFraction fraction: Double) -> ControlValue? {
    if case .scale(let scale) = range { .number(scale.value(atFraction: fraction)) } else { nil }
  }

  package func value(nearestTo number: Double) -> ControlValue? {
    if case .scale(let scale) = range { .number(scale.nearest(to: number)) } else { nil }
  }

  /// The value so many steps on, or back if negative. It is nil if there is none that way.
  package func value(stepping steps: Int) -> ControlValue? {
    let new: ControlValue?
    switch (range, value) {
    case (.options(let options), _):
      let index = (chosenOption ?? 0) + Int(Int32(clamping: steps))
      new = value(ofOption: min(max(0, index), options.count - 1))
    case (.scale(let scale), .number(let number)): new = .number(scale.value(steps, from: number))
    case (.counts(let bounds, let step), .count(let count)):
      let sum = Int(clamping: Int128(count) + Int128(steps) * Int128(step))
      let next = min(max(sum, bounds.lowerBound), bounds.upperBound)
      // A value outside the bounds can step only towards them.
      new = steps != 0 && (next > count) == (steps > 0) ? .count(next) : nil
    default: new = nil
    }
    return new == value ? nil : new
  }
}
