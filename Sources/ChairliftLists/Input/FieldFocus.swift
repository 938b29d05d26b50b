import ChairliftDiff

/// Which text field has the keyboard. The row is held, so it stays live when it scrolls away.
@MainActor
struct FieldFocus {
  typealias Field = (row: LiveRow, path: ControlPath)

  private(set) var current: Field?
  /// Fields that gained or lost the focus, and whose handlers have not been told.
  private var untold: [Field] = []
  /// The enabled fields whose `focused` modifier is true. Their rows are held, or they would ask for
  /// the keyboard afresh each time that they scrolled into view.
  private var wishes: [LiveRow: Set<ControlPath>] = [:]

  var hasWishes: Bool { !wishes.isEmpty }
  var wishingPaths: [RowPath] { wishes.keys.compactMap(\.slot?.path) }

  mutating func move(to field: Field?) {
    guard !isCurrent(field) else { return }
    untold += [current, field].compactMap { $0 }
    current = field
  }

  /// Follows the `focused` modifiers among the controls that have just been built for a row.
  mutating func follow(_ controls: [Node.Child], in row: LiveRow, isAppsDoing: Bool) {
    var wished: Set<ControlPath> = []
    for (path, control) in controls {
      guard let wantsFocus = control.field?.wantsFocus else { continue }
      if wantsFocus, !control.style.isDisabled {
        wished.insert(path)
        if row.generation == 0, isAppsDoing { takeOver(path, in: row) }
        // A row that the user merely scrolls into view does not take the keyboard from another.
        if isNewWish(path, in: row), isAppsDoing || current == nil { move(to: (row, path)) }
      } else if isCurrent((row, path)), row.node.control(at: path)?.field?.wantsFocus != false {
        move(to: nil)
      }
    }
    if !wished.isEmpty || !wishes.isEmpty { wishes[row] = wished.isEmpty ? nil : wished }
  }

  mutating func forgetRemovedFields() {
    if !wishes.isEmpty { wishes = wishes.filter { $0.key.slot != nil } }
    if let current, !current.row.hasEnabledField(at: current.path) { move(to: nil) }
  }

  /// The handlers to run: those of fields whose state disagrees with where the focus is.
  mutating func takeChanges() -> [() -> Void] {
    defer { untold = [] }
    return untold.compactMap { field in
      let isFocused = isCurrent(field)
      guard let control = field.row.node.control(at: field.path)?.field,
        control.wantsFocus != isFocused, let handler = control.actions.focus
      else { return nil }
      return { handler(isFocused) }
    }
  }

  /// A reload, or a move into a new section, makes a new row for the same item. Its field goes on
  /// as the old one was, with or without the keyboard.
  private mutating func takeOver(_ path: ControlPath, in row: LiveRow) {
    let old = wishes.first { $0.key.slot == nil && $0.key.id == row.id && $0.value.contains(path) }
    guard let old = old?.key, row.id != nil else { return }
    wishes[row, default: []].insert(path)
    if isCurrent((old, path)) { current = (row, path) }
  }

  private func isCurrent(_ field: Field?) -> Bool {
    field?.row === current?.row && field?.path == current?.path
  }

  private func isNewWish(_ path: ControlPath, in row: LiveRow) -> Bool {
    wishes[row]?.contains(path) != true
  }
}
