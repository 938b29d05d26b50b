import ChairliftSupport

/// Decides each step of an exploration. It favours what it has tried least.
@MainActor
final class Chooser {
  /// Targets that do the same job, such as one button of every item in a list.
  private struct Family: Hashable {
    let screen: String
    let kind: Target.Kind
    let name: String
    let path: [Int]

    init(of target: Target, on screen: String) {
      (self.screen, kind) = (screen, target.kind)
      (name, path) = target.isInItem ? ("", target.path) : (target.name.withoutDigits, [])
    }
  }

  private(set) var coverage: Explorer.Coverage

  private let texts: Texts
  private var random: SplitMix
  private var uses: [Family: Int] = [:]
  /// Each run leaves some kinds of step out, and so goes further with the others.
  private var muted: [Target.Kind] = []
  private var last: Step?

  init(seed: Int, samples: [String], coverage: Explorer.Coverage) {
    (random, texts, self.coverage) = (SplitMix(seed: seed), Texts(samples: samples), coverage)
  }

  func beginRun() {
    let optional: [Target.Kind] = [.scroll, .resize, .back, .tab, .customStep, .wait, .keyboard]
    muted = optional.filter { _ in random.chance(25) }
    last = nil
  }

  /// Nil if the test has excluded everything.
  func next(in run: Explorer.Run) -> (step: Step, offer: Offer)? {
    let survey = Survey(of: run)
    guard let (gesture, offer) = repetition(in: survey) ?? choice(in: survey) else { return nil }
    let isHasty = last?.isHasty != true && gesture.isWorthRepeating && random.chance(6)
    let step = Step(offer.target, gesture, isHasty: isHasty)
    coverage.add(step, on: survey.title)
    last = step
    return (step, offer)
  }

  /// The last step again: at once as a double tap, or a moment later.
  private func repetition(in survey: Survey) -> (Gesture, Offer)? {
    guard let last, last.gesture.isWorthRepeating, last.isHasty || random.chance(8),
      let offer = survey.offer(like: last.target),
      survey.gestures(on: offer, texts: texts, &random).contains(last.gesture)
    else { return nil }
    return (last.gesture, offer)
  }

  private func choice(in survey: Survey) -> (Gesture, Offer)? {
    let title = survey.title
    var families = families(of: survey.offers, on: title)
    for name in survey.disabled { coverage.see(name, on: title) }
    while !families.isEmpty {
      let weights = families.map { weight(of: $0.family, in: survey) }
      let (family, offers) = families.remove(at: index(weighted: weights))
      let offer = lesserUsed(of: offers) { coverage.uses(of: $0.target.name, on: title) }
      let gestures = survey.gestures(on: offer, texts: texts, &random)
      for case let command? in gestures.map(\.command) { coverage.see(command, on: title) }
      uses[family, default: 0] += 1
      guard !gestures.isEmpty else { continue }
      return (random.pick(gestures), offer)
    }
    return nil
  }

  private func families(of offers: [Offer], on title: String) -> [(family: Family, offers: [Offer])]
  {
    let screen = title.withoutDigits
    var families: [(family: Family, offers: [Offer])] = []
    var indices: [Family: Int] = [:]
    for offer in offers {
      let family = Family(of: offer.target, on: screen)
      if let index = indices[family] {
        families[index].offers.append(offer)
      } else {
        indices[family] = families.count
        families.append((family, [offer]))
        if !offer.target.isInItem { coverage.see(offer.target.name, on: title) }
      }
    }
    return families
  }

  /// In the long run, each family is used in proportion to its share.
  private func weight(of family: Family, in survey: Survey) -> Double {
    let share: Double =
      switch family.kind {
      case .resize: 0.1
      case .scroll: survey.list.list.frame.isAtTop && survey.list.list.frame.isAtBottom ? 0.1 : 1
      case .back, .tab, .customStep: 0.5
      case .wait: survey.run.clock.waits.isEmpty ? 0.2 : 2
      case .row, .drag, .backSwipe: family.name.isEmpty ? 3 : 1.5
      case .control(.textField), .control(.textEditor): 1.5
      case .control, .barButton, .dialogButton, .keyboard, .refresh: 1
      }
    let weight = share / (1 + Double(uses[family] ?? 0) / share)
    return muted.contains(family.kind) ? weight / 50 : weight
  }

  private func index(weighted weights: [Double]) -> Int {
    var rest = weights.reduce(0, +) * Double(random.below(1 << 30)) / Double(1 << 30)
    for (index, weight) in weights.enumerated() {
      rest -= weight
      if rest < 0 { return index }
    }
    return weights.count - 1
  }

  private func lesserUsed(of offers: [Offer], uses: (Offer) -> Int) -> Offer {
    guard offers.count > 1 else { return offers[0] }
    let (first, second) = (random.pick(offers), random.pick(offers))
    return uses(second) < uses(first) ? second : first
  }
}

extension Gesture {
  fileprivate var isWorthRepeating: Bool {
    self == .tap || self == .submit || self == .delete || self == .back || command != nil
  }
}

extension String {
  /// "3 selected" and "4 selected" are one screen.
  fileprivate var withoutDigits: String { filter { !$0.isNumber } }
}
