import ChairliftSupport

/// Decides each step of an exploration. It favours what it has tried least.
@MainActor
final class Chooser {
  /// Targets that do the same job, such as one button of every item in a list.
  private final class Family {
    /// How often it was chosen, in all runs.
    var uses: Int = 0
    /// The same for each of its gestures, by their order.
    var gestureUses: [Int: Int] = [:]
    /// The number of the last step at which it was on offer, and of the first of that stretch.
    var offered: (first: Int, last: Int) = (-1, -1)
    var offers: [Offer] = []
    /// The last run in which it was on offer, and what its weight is multiplied by there.
    var mood: (run: Int, factor: Double) = (0, 1)
  }

  private(set) var coverage = Explorer.Coverage()

  private let texts: Texts
  private var random: SplitMix
  /// For each screen, by the key of their targets.
  private var families: [String: [FamilyKey: Family]] = [:]
  private var runNumber: Int = 0
  private var stepNumber: Int = 0
  private var last: (step: Step, screen: String)?

  init(seed: Int, samples: [String]) {
    (random, texts) = (SplitMix(seed: seed), Texts(samples: samples))
  }

  func beginRun() {
    (runNumber, last) = (runNumber + 1, nil)
  }

  /// Nil if the test has excluded everything.
  func next(in run: Explorer.Run) -> (step: Step, offer: Offer)? {
    let survey = Survey(of: run)
    guard let (gesture, offer) = repetition(in: survey) ?? choice(in: survey) else { return nil }
    // Some buttons can be tapped only once in a run, so a double tap must not be left for later.
    let chance = coverage.uses(of: offer.target.name, on: survey.title) < 8 ? 25 : 5
    let isHasty = last?.step.isHasty != true && gesture.canBeDoubled && random.chance(chance)
    let step = Step(offer.target, gesture, isHasty: isHasty)
    coverage.add(step, on: survey.title)
    last = (step, survey.title)
    return (step, offer)
  }

  /// The last step again: at once as a double tap, or a moment later.
  private func repetition(in survey: Survey) -> (Gesture, Offer)? {
    guard let last = last?.step, last.isHasty || random.chance(last.gesture.repeatChance),
      let offer = survey.offer(like: last.target),
      last.gesture.isKey || survey.gestures(on: offer, texts: texts, &random).contains(last.gesture)
    else { return nil }
    return (last.gesture, offer)
  }

  private func choice(in survey: Survey) -> (Gesture, Offer)? {
    let all = familiesOnOffer(in: survey)
    // An offer holds its row, and so a part of the app.
    defer { for family in all { family.offers = [] } }
    var weights = all.map { weight(of: $0, in: survey) }
    for name in survey.disabled { coverage.see(name, on: survey.title) }
    while let index = random.index(weighted: weights) {
      let family = all[index]
      let offer = lesserUsed(of: family.offers) {
        coverage.uses(of: $0.target.name, on: survey.title)
      }
      let gestures = survey.gestures(on: offer, texts: texts, &random)
      for gesture in gestures { gesture.command.map { coverage.see($0, on: survey.title) } }
      family.uses += 1
      if !gestures.isEmpty {
        let way = lesserUsed(of: Array(gestures.indices)) { family.gestureUses[$0] ?? 0 }
        family.gestureUses[way, default: 0] += 1
        return (gestures[way], offer)
      }
      weights[index] = 0
    }
    return nil
  }

  private func familiesOnOffer(in survey: Survey) -> [Family] {
    stepNumber += 1
    let screen = survey.title.withoutDigits
    var known = families.removeValue(forKey: screen) ?? [:]
    var offered: [Family] = []
    for offer in survey.offers {
      let key = FamilyKey(of: offer)
      let family = known[key] ?? Family()
      family.offers.append(offer)
      guard family.offered.last != stepNumber else { continue }
      if family.offered.last < 0 {
        known[key] = family
        coverage.see(offer.target.name, on: survey.title)
      }
      let isNew = family.offered.last != stepNumber - 1
      family.offered = (isNew ? stepNumber : family.offered.first, stepNumber)
      offered.append(family)
    }
    families[screen] = known
    return offered
  }

  /// In the long run, each family is used in proportion to its share.
  private func weight(of family: Family, in survey: Survey) -> Double {
    let offer = family.offers[0]
    let share = survey.share(of: offer.target)
    if family.mood.run != runNumber { family.mood = (runNumber, offer.target.mood(&random)) }
    let weight = family.mood.factor * share / (1 + Double(family.uses) / share)
    // What the last step has brought up or enabled is likely to be what comes next.
    let isResult = family.offered.first == stepNumber && last?.screen == survey.title
    return isResult ? weight * 4 : weight
  }

  /// Of two at random, so that no order is ruled out.
  private func lesserUsed<Option>(of options: [Option], uses: (Option) -> Int) -> Option {
    guard options.count > 1 else { return options[0] }
    let (first, second) = (random.pick(options), random.pick(options))
    return uses(second) < uses(first) ? second : first
  }
}
