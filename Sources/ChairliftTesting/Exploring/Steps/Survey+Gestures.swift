import ChairliftDiff
import ChairliftLists
import ChairliftSupport
import ChairliftText

extension Survey {
  /// The ways to use an offer. Where there are very many, these are a few at random.
  func gestures(on offer: Offer, texts: Texts, _ random: inout SplitMix) -> [Gesture] {
    let all: [Gesture] =
      switch offer.aim {
      case .control(let found):
        found.node.control.map { gestures(on: $0, texts: texts, &random) } ?? []
      case .row(let row): gestures(on: row, &random)
      case .firstMatch, .match: gestures(on: offer.target, &random)
      }
    return all.filter { $0.command.map(isExcluded) != true }
  }

  private func gestures(on control: Control, texts: Texts, _ random: inout SplitMix) -> [Gesture] {
    switch control.kind {
    case .button, .toggle: return [.tap]
    case .textField, .textEditor:
      return [random.chance(5) ? .tap : texts.entry(&random, onScreen: wordOnScreen)]
    case .picker:
      let others = control.optionTitles.filter { $0 != control.valueText && !isExcluded($0) }
      return others.map(Gesture.pick)
    case .slider:
      let fraction = random.pick([0, 1, Double(random.below(101)) / 100])
      guard case .number(let value) = control.value(atFraction: fraction) else { return [] }
      return [.slide(to: value)]
    case .stepper:
      return [1, -1].filter { control.value(stepping: $0) != nil }.map(Gesture.step)
    }
  }

  private func gestures(on row: LiveRow, _ random: inout SplitMix) -> [Gesture] {
    var gestures: [Gesture] = row.isSelectable ? [.tap] : []
    for edge in [RowAction.Edge.trailing, .leading] {
      gestures += row.swipeActions(edge).map { .swipe(edge, choosing: $0.title) }
    }
    gestures += row.menuActions.map { .chooseFromMenu($0.title) }
    if row.marks.hasDeleteControl, row.deletion.map({ isExcluded($0.title) }) == false {
      gestures.append(.delete)
    }
    if list.driver.canMove(row), let from = row.slot?.path, !isExcluded("drag") {
      let to = place(near: from, &random)
      gestures.append(random.chance(25) ? .beginDrag : .move(section: to.section, item: to.item))
    }
    return gestures
  }

  private func gestures(on target: Target, _ random: inout SplitMix) -> [Gesture] {
    switch target.kind {
    case .barButton:
      let menu = list.barButtons.filter { $0.title == target.name }[target.path[0]].menu
      return menu?.map { .chooseFromBarMenu($0.title) } ?? [.tap]
    case .keyboard:
      let rare: [Gesture] = [.compose("に"), .moveCaret(by: -1), .endEditing]
      return [random.pick([.submit, .submit, .deleteBackward, random.pick(rare)])]
    case .scroll: return scrolls(&random)
    case .carousel:
      guard let section = target.slot?.section else { return [] }
      let count = list.driver.rowCount(inSection: section)
      return [-count, -2, 1, 3, count / 2, count].map { .scrollCarousel(section: section, by: $0) }
    case .refresh: return [.refresh]
    case .resize:
      return [.resize(columns: random.pick([20, 40, 80]), lines: random.pick([10, 24, 40]))]
    case .back: return [back(&random)]
    case .backSwipe: return [.finishBack, .abandonBack]
    case .drag:
      guard let from = list.driver.draggedPath, random.chance(80) else { return [.cancelDrag] }
      let to = place(near: from, &random)
      return [.drop(section: to.section, item: to.item)]
    case .wait: return [.wait(milliseconds: waitTime(&random))]
    case .customStep: return [.custom]
    case .dialogButton, .tab, .control, .row: return [.tap]
    }
  }

  private func scrolls(_ random: inout SplitMix) -> [Gesture] {
    let host = list.host
    let distance = random.pick([3, max(1, host.lines - 2)])
    // A pull at an end is a gesture too, which asks again for a page that failed.
    let isDown =
      host.frame.isAtTop == host.frame.isAtBottom ? random.chance(60) : host.frame.isAtTop
    var scrolls: [Gesture] = [.scroll(by: isDown ? distance : -distance)]
    if !host.frame.isAtTop { scrolls.append(.scrollToTop) }
    if !host.frame.isAtBottom { scrolls.append(.scrollToBottom) }
    let section = random.below(max(1, host.driver.sections.count))
    let rowCount = host.driver.rowCount(inSection: section)
    if rowCount > host.lines {
      scrolls.append(.scrollTo(section: section, item: random.below(rowCount)))
    }
    let index = list.indexTitles
    if !index.isEmpty { scrolls.append(.chooseFromIndex(random.pick(index))) }
    return scrolls
  }

  private func back(_ random: inout SplitMix) -> Gesture {
    let depth = app.titles.count - 1
    if depth > 1, random.chance(20) { return .backMany(2 + random.below(depth - 1)) }
    let canSwipe = depth > 0 && !list.driver.frame.guardsClosing
    return canSwipe && random.chance(20) ? .beginBack : .back
  }

  /// Mostly until something is due, as that is when the order of events is decided.
  private func waitTime(_ random: inout SplitMix) -> Int {
    let (minute, day) = (60_000, 86_400_000)
    let due = run.clock.waits.map { Int((min($0, .seconds(3600)) / .milliseconds(1)).rounded(.up)) }
    guard let first = due.min(), let last = due.max() else { return random.pick([100, 1000, day]) }
    let time = random.pick([first, first, first, last, 100, 1000, random.pick([5000, minute])])
    // A quick timer must not make one step take thousands of ticks.
    return min(time, max(first, 10) * 200)
  }

  /// Somewhere on screen, or just past it, in a section that has rows to drag or none at all.
  private func place(near from: RowPath, _ random: inout SplitMix) -> RowPath {
    let driver = list.driver
    let seen = list.host.frame.tiles.filter { !$0.slot.isBar }.map {
      $0.slot.path ?? RowPath(section: $0.slot.section, item: 0)
    }
    let path = random.pick(seen.filter { driver.takesDrops(inSection: $0.section) } + [from])
    return RowPath(section: path.section, item: path.item + random.below(2))
  }

  private func wordOnScreen(_ random: inout SplitMix) -> String {
    let names = list.host.frame.tiles.map(\.node.rowName) + [title]
    return String(random.pick(names).prefix { !$0.isWhitespace }.prefix(20))
  }
}
