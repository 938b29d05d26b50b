import ChairliftDiff
import ChairliftLists

extension [Step] {
  /// Of two lists of steps, the one that is first in this order is the easier to read.
  var complexity: [Int] {
    [count, reduce(0) { $0 + $1.gesture.complexity + ($1.isHasty ? 1 : 0) }]
  }

  func removing(_ range: Range<Int>) -> [Step] {
    var steps = self
    steps.removeSubrange(range.clamped(to: indices))
    return steps
  }

  /// The same steps, with one of them made plainer in each way that there is.
  func variants(at index: Int) -> [[Step]] {
    let step = self[index]
    var plainer = step.gesture.plainer.map { Step(step.target, $0, isHasty: step.isHasty) }
    if step.isHasty { plainer.insert(Step(step.target, step.gesture), at: 0) }
    if case .compose = step.gesture {
      plainer.append(Step(Target(kind: .control(.textField), name: step.target.name), .type("a")))
    }
    var variants = plainer.map { replacing(index, with: $0) }
    // A later wait may take this one's time over.
    if case .wait(let time) = step.gesture,
      let later = indices.dropFirst(index + 1).first(where: { self[$0].target.kind == .wait }),
      case .wait(let more) = self[later].gesture
    {
      let longer = Step(step.target, .wait(milliseconds: time + more))
      variants.insert(replacing(later, with: longer).removing(index..<index + 1), at: 0)
    }
    // Two keys in one field may be one text.
    if index + 1 < count, self[index + 1].target == step.target, let start = step.gesture.text,
      case .type(let key) = self[index + 1].gesture
    {
      let both = Step(step.target, .replace(start + key))
      variants.insert(replacing(index + 1, with: both).removing(index..<index + 1), at: 0)
    }
    // A later step may do without this one, if it is done to another item or after a longer wait.
    for later in indices.dropFirst(index + 1).prefix(8) {
      variants += self[later].standIns.map {
        replacing(later, with: $0).removing(index..<index + 1)
      }
    }
    return variants
  }

  private func replacing(_ index: Int, with step: Step) -> [Step] {
    var steps = self
    steps[index] = step
    return steps
  }
}

extension Step {
  fileprivate var standIns: [Step] {
    if case .wait(let time) = gesture, time < 5000 {
      return [Step(target, .wait(milliseconds: 5000))]
    }
    guard target.place == .item, let slot = target.slot else { return [] }
    let first = Target(
      kind: target.kind, name: "", slot: .row(.init(section: slot.section, item: 0)),
      path: target.path, place: .item)
    return first.slot == slot ? [] : [Step(first, gesture, isHasty: isHasty)]
  }
}

extension Gesture {
  fileprivate var text: String? {
    switch self {
    case .type(let text), .replace(let text): text
    default: nil
    }
  }

  fileprivate var complexity: Int {
    switch self {
    case .type(let text): text.complexity
    case .replace(let text), .compose(let text): text.complexity + 1
    case .wait(let time): 20 * time.nonzeroDigitCount - time.leadingZeroBitCount + Int.bitWidth
    case .scroll(let count): abs(count)
    case .beginBack, .backMany: 1
    default: 0
    }
  }

  fileprivate var plainer: [Gesture] {
    switch self {
    case .type(let key): key == "a" ? [] : [.type("a")]
    case .replace(let text):
      (text.isEmpty ? [] : [.type("a")]) + text.plainer.map(Gesture.replace)
        + (text.count == 1 ? [.type(text)] : [])
    case .wait(let time):
      [100, 1000, 5000, 60_000].map(Gesture.wait).filter { $0.complexity < complexity }
        + (time % 1000 == 0 ? [] : [.wait(milliseconds: (time / 1000 + 1) * 1000)])
    case .scroll(let count): count.nearerZero.map { .scroll(by: $0) }
    case .beginBack, .backMany: [.back]
    default: []
    }
  }
}

extension Int {
  fileprivate var nonzeroDigitCount: Int { String(self).count { $0 != "0" } }

  fileprivate var nearerZero: [Int] {
    [signum(), self / 2, self - signum()].filter { $0 != 0 && $0 != self }
  }
}

extension String {
  fileprivate var complexity: Int { unicodeScalars.reduce(0) { $0 + ($1 == "a" ? 2 : 3) } }

  /// Shorter texts, the shortest first, and then one of plain letters.
  fileprivate var plainer: [String] {
    let cuts = sequence(first: count / 2) { $0 / 2 }.prefix { $0 > 0 }
    let shorter = cuts.flatMap { [String(dropLast($0)), String(dropFirst($0))] }
    let holed = count > 20 ? [] : indices.map { String(self[..<$0] + self[index(after: $0)...]) }
    return (["", "a"] + shorter + holed + [String(repeating: "a", count: count)])
      .filter { $0.complexity < complexity }
  }
}
