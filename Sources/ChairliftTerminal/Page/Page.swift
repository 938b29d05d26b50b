import ChairliftDiff
import ChairliftLists
import ChairliftText

/// One screen in the terminal, and what each key does to it.
@MainActor
final class Page {
  /// The title above the list and the hints below it.
  static let chromeLines: Int = 2
  /// Fewer keys at once than this may be typing that queued up, which a formatter sees one by one.
  private static let floodLength: Int = 32

  let list: TextList
  let cursor: Cursor
  private(set) var offer: Offer?

  init(_ screen: Screen, size: (columns: Int, lines: Int), clock: any Clock<Duration>) {
    list = TextList(
      screen, columns: size.columns, lines: size.lines - Self.chromeLines, clock: clock)
    cursor = Cursor(list)
  }

  /// Builds the screen, whose `onAppear` may open another.
  func open() { list.open(isCovered: false) }

  func withdrawOffer() { offer = nil }

  var title: String { list.driver.frame.title }

  func resize(to size: (columns: Int, lines: Int)) {
    let target = cursor.visibleTarget
    list.resize(columns: size.columns, lines: size.lines - Self.chromeLines)
    if let target { list.reveal(target.row, control: target.path) }
  }

  /// Takes a flood of characters from the start of `keys` as one paste, if a field has the keyboard.
  ///
  /// A terminal that does not bracket a paste sends it as keys, and each would cost an update.
  func takeFlood(from keys: inout ArraySlice<Key>) -> Key? {
    guard keys.count >= Self.floodLength, offer == nil, list.driver.focusedField != nil else {
      return nil
    }
    var texts: [String] = []
    for key in keys {
      guard case .insert(let text) = key == .tab && isInEditor ? .insert("\t") : edit(for: key)
      else { break }
      texts.append(text)
    }
    // A tab among the text is indentation. One after it moves on.
    while texts.last == "\t" { texts.removeLast() }
    guard texts.count >= Self.floodLength else { return nil }
    keys.removeFirst(texts.count)
    return .paste(texts.joined())
  }

  /// Acts on a key, and returns false if it means to leave the page.
  func handle(_ key: Key) -> Bool {
    list.driver.flush()
    cursor.settle()
    if let offer = offer.take() {
      if case .text(let text) = key { choose(text, from: offer) }
      return true
    }
    if list.driver.focusedField != nil, let edit = edit(for: key) {
      list.edit(edit)
      return true
    }
    switch key {
    case .escape: return false
    // Beside a field, a letter is more likely typing gone astray.
    case .text("q"): return cursor.targets.contains(where: cursor.isField)
    case .up, .down: cursor.moveVertically(key == .up ? -1 : 1)
    case .left where isOnValue, .right where isOnValue: step(by: key == .left ? -1 : 1)
    case .left, .right: cursor.moveHorizontally(key == .left ? -1 : 1)
    case .tab, .backTab: cursor.moveInOrder(key == .tab ? 1 : -1)
    case .pageUp, .pageDown: cursor.moveByPage(key == .pageUp ? -1 : 1)
    case .home, .end: jump(toTop: key == .home)
    case .wheel(let direction): list.scroll(by: 3 * direction)
    case .enter, .text(" "): activate()
    case .text("m"): offer = cursor.target.map { .commands(of: $0.row) }
    case .text("i"): offer = .index
    case .control("o"): offer = .bar(list.driver.frame.buttons.filter { !$0.isDisabled })
    case .click(let x, 0, _): TitleBar(of: list).button(at: x).map(press)
    case .delete: cursor.target.map { list.driver.delete($0.row) }
    case .shiftUp, .shiftDown: reorder(key == .shiftUp ? -1 : 1)
    case .control("r") where list.driver.canRefresh: list.driver.refresh()
    case .click(let x, let y, let isSecondary): click(x: x, y: y - 1, isSecondary: isSecondary)
    default: break
    }
    if offer?.hints(in: list).isEmpty == true { offer = nil }
    return true
  }

  /// Whether Left and Right change the value of the control that the cursor is on.
  var isOnValue: Bool { cursor.control?.control?.takesSteps == true }

  var isOnPicker: Bool { cursor.control?.control?.kind == .picker }

  private var isInEditor: Bool { list.focusedControl?.kind == .textEditor }

  private func edit(for key: Key) -> FieldEditor.Edit? {
    switch key {
    case .text(let text), .paste(let text): .insert(text)
    case .enter where isInEditor: .insert("\n")
    case .backspace: .deleteBackward
    case .delete: .deleteForward
    case .control("u"): .replaceAll("")
    case .left, .right: .moveCaret(by: key == .left ? -1 : 1)
    case .control("a"), .control("e"): .moveCaret(by: key == .control("a") ? -.max : .max)
    default: nil
    }
  }

  private func jump(toTop: Bool) {
    list.jump(to: toTop ? .top : .bottom)
    guard list.driver.focusedField == nil else { return }
    cursor.move(to: toTop ? cursor.targets.first : cursor.targets.last, reveals: false)
  }

  private func activate() {
    guard let target = cursor.target else { return }
    guard let path = target.path else { return list.driver.select(target.row) }
    if isOnPicker {
      offer = .options(of: path, in: target.row)
    } else if cursor.control?.field == nil {
      list.activate(path, in: target.row)
    } else if list.driver.focusedField == nil {
      cursor.move(to: target)
    } else {
      list.driver.submit(path, in: target.row)
    }
  }

  private func choose(_ key: String, from offer: Offer) {
    switch offer {
    case .commands(let row):
      guard let number = Int(key), row.allActions.indices.contains(number - 1) else { return }
      list.driver.perform(row.allActions[number - 1], on: row)
    case .bar(let buttons):
      guard let number = Int(key), buttons.indices.contains(number - 1) else { return }
      press(buttons[number - 1])
    case .menu(let button): Int(key).map { list.driver.frame.choose($0 - 1, from: button) }
    case .index: key.first.flatMap(list.driver.indexedSection).map(jump(toSection:))
    case .options(let path, let row):
      list.enter(row.node.control(at: path)?.control?.value(ofOptionFor: key), at: path, in: row)
    }
  }

  private func press(_ button: BarButton) {
    guard !button.isDisabled else { return }
    if button.menu == nil { list.driver.frame.tap(button) } else { offer = .menu(of: button) }
  }

  private func step(by steps: Int) {
    guard let target = cursor.target, let path = target.path else { return }
    list.enter(cursor.control?.control?.value(stepping: steps), at: path, in: target.row)
  }

  private func jump(toSection section: Int) {
    list.chooseFromIndex(section: section)
    cursor.move(
      to: cursor.targets.first { $0.row.slot?.section == section && !cursor.isField($0) },
      reveals: false)
  }

  private func reorder(_ step: Int) {
    guard let row = cursor.target?.row, let from = row.slot?.path, list.driver.beginDrag(row) else {
      return
    }
    list.drop(at: list.driver.dropTarget(stepping: step) ?? from)
    if let slot = row.slot { list.jump(to: .reveal(slot, .nearest)) }
  }

  private func click(x: Int, y: Int, isSecondary: Bool) {
    let frame = list.frame
    guard
      let tile = frame.tiles.first(where: {
        $0.visibleLines.contains(y) && ($0.x..<$0.x + $0.width).contains(x)
      })
    else { return }
    let line = tile.lines[y - tile.y]
    let glyph = line.dropFirst(line.clipped(to: x - tile.x).count).first
    let path = glyph?.control
    guard let target = cursor.targets.first(where: { $0.row === tile.row && $0.path == path })
    else { return }
    cursor.move(to: target, reveals: false)
    if isSecondary {
      offer = .commands(of: tile.row)
      return
    }
    switch (glyph?.role, path) {
    case (.deleteControl, _): list.driver.delete(tile.row)
    case (.step(let steps), _): step(by: steps)
    case (.track(let fraction), let path?):
      list.enter(cursor.control?.control?.value(atFraction: fraction), at: path, in: tile.row)
    default: if cursor.control?.field == nil, isOnPicker || !isOnValue { activate() }
    }
  }
}
