import ChairliftDiff

extension Snapshot {
  /// What a host draws around a row that has just been built.
  func marks(of row: BuiltRow, at path: RowPath) -> RowMarks {
    var marks = RowMarks()
    for case .accessory(let accessory) in row.element.traits {
      switch accessory.kind {
      case .disclosure: marks.hasDisclosure = true
      case .checkmark: marks.hasCheckmark = true
      case .detail(let text): marks.detail = text
      }
    }
    if sections[path.section].hasSelection, let chosen = sections[path.section].selection?.shown,
      let isIn = row.id.flatMap({ chosen.contains($0.hashable) }),
      !row.element.traits.contains(where: { if case .outsideSelection = $0 { true } else { false } }
      )
    {
      (marks.selection, marks.isSelected) = (chosen.mode, isIn)
    }
    guard settings.isEditing, !row.element.node.style.isDisabled else { return marks }
    marks.hasDeleteControl = marks.selection != .multiple && row.element.traits.deletion != nil
    // A tile has no room for a handle, and is dragged by itself.
    marks.hasReorderHandle = sections[path.section].style.layout == .list && canMoveRow(at: path)
    if isEdited(marks) { marks.hasDisclosure = false }
    return marks
  }

  /// Whether edit mode has taken a row over, so that a tap on it leads nowhere.
  func isEdited(_ marks: RowMarks) -> Bool {
    settings.isEditing
      && (marks.hasDeleteControl || marks.hasReorderHandle || marks.selection == .multiple)
  }
}

extension [RowTrait] {
  /// The command that a delete control runs.
  var deletion: RowAction? {
    for case .action(let action) in self
    where action.isDestructive && action.gesture == .swipe(.trailing) {
      return action
    }
    return nil
  }
}
