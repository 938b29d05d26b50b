/// What a screen's builders give now, to compare with what its list shows.
@MainActor
package struct FreshRender {
  private let shown: Snapshot
  private let fresh: Snapshot
  private let controls: ControlInput
  private let tracker: ReadTracker

  init(of content: ShownContent, controls: ControlInput, tracker: ReadTracker) {
    (shown, fresh) = (content.snapshot, content.preview())
    (self.controls, self.tracker) = (controls, tracker)
  }

  /// Whether rows or sections have come, gone or moved.
  package var hasOtherRows: Bool {
    var differs = false
    tracker.track(.rows) { differs = !Transition(from: shown, to: fresh).stages.isEmpty }
    return differs
  }

  package var hasOtherTitleBar: Bool {
    let (old, new) = (shown.settings.frame, fresh.settings.frame)
    return old.title != new.title || !old.buttons.elementsEqual(new.buttons) { $0.0 == $1.0 }
  }

  /// The first row that was drawn from another node than it would be now, and the node for now.
  package func firstStaleRow(among drawn: [(row: LiveRow, node: Node)], comparesMarks: Bool)
    -> (row: LiveRow, fresh: Node)?
  {
    var stale: (row: LiveRow, fresh: Node)?
    tracker.track(.rows) {
      for (row, drawnNode) in drawn where stale == nil {
        guard let slot = row.slot else { continue }
        let built = fresh.build(fresh.contains(slot) ? slot : nil)
        // The node of a row that is being edited has the user's input in it.
        let node = controls.hasInput(in: row) ? shown.build(slot).element.node : drawnNode
        if !node.looksLike(built.element.node) || comparesMarks && !hasTraits(row, of: built) {
          stale = (row, built.element.node)
        }
      }
    }
    return stale
  }

  /// Whether its commands, its accessories and its selection are those of a fresh build.
  private func hasTraits(_ row: LiveRow, of built: BuiltRow) -> Bool {
    guard row.traits.commandTitles == built.element.traits.commandTitles else { return false }
    guard let path = row.slot?.path, shown.contains(.row(path)), fresh.contains(.row(path)) else {
      return true
    }
    var marks = fresh.marks(of: built, at: path)
    // A choice shows before the state has answered, so it is the state's that is compared.
    let stated = built.id.flatMap {
      shown.sections[path.section].selection?.stated.contains($0.hashable)
    }
    guard marks.selection == nil || marks.isSelected == stated else { return false }
    marks.isSelected = row.marks.isSelected
    return marks == row.marks
  }
}

extension [RowTrait] {
  fileprivate var commandTitles: [String] {
    compactMap { if case .action(let action) = $0 { action.title } else { nil } }
  }
}

extension Node {
  /// Leaves out what the list fills in. A native view cannot be compared, so its fallback stands for it.
  fileprivate func looksLike(_ other: Node) -> Bool {
    guard style == other.style, accessibilityLabel == other.accessibilityLabel,
      accessibilityIdentifier == other.accessibilityIdentifier
    else { return false }
    switch (kind, other.kind) {
    case (.group(let left), .group(let right)):
      return left.elementsEqual(right) { $0.looksLike($1) }
    case (
      .stack(let axis, let spacing, let left), .stack(let otherAxis, let otherSpacing, let right)
    ):
      return axis == otherAxis && spacing == otherSpacing
        && left.elementsEqual(right) { $0.looksLike($1) }
    case (.box(let box, let left), .box(let otherBox, let right)):
      return box == otherBox && left.looksLike(right)
    case (.native(let left), .native(let right)): return left.fallback.looksLike(right.fallback)
    case (.remoteImage(var left), .remoteImage(let right)):
      left.loaded = right.loaded
      return left == right
    case (.control(var left), .control(let right)):
      left.face.isBusy = right.face.isBusy
      return left == right
    default: return kind == other.kind
    }
  }
}
