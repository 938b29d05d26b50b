import ChairliftDiff

/// Takes a host from what it shows to a new snapshot, by a reload or by batches and patches.
@MainActor
struct HostUpdate {
  /// How much of the host has changed.
  enum Extent: Comparable {
    case unchanged, edited
    /// Whole sections were made afresh.
    case reloaded
  }

  /// Beyond this many operations a batch is slower than a reload, and its animation is a blur.
  private static let batchLimit: Int = 300

  let host: any ListHost
  let content: ShownContent
  let scheduler: UpdateScheduler
  /// The row whose field has the keyboard.
  let focusedRow: LiveRow?
  /// Whether the host is reloaded even if no row comes or goes.
  let mustReload: Bool
  let canBatch: Bool
  let isAnimated: Bool
  /// The slot that is held still, if one is.
  let anchor: ListSlot?

  func show(_ transition: Transition) -> Extent {
    let (new, stages, changesLayout) = (transition.new, transition.stages, transition.changesLayout)
    let isLarge = transition.operationCount > Self.batchLimit
    let changesStructure = !stages.isEmpty || changesLayout || mustReload
    // A reload would take the keyboard away, so while a field has it, batches are used anyway.
    if changesStructure, !canBatch || isLarge && focusedRow == nil {
      content.install(new) { transition.destination(of: $0) }
      content.rebuild(content.rows)
      host.reload()
      return .reloaded
    }

    for stage in stages {
      var staged = new
      staged.sections = stage.sections
      let batch =
        isLarge ? stage.batch.replacingSections(except: focusedSections(stage)) : stage.batch
      send(batch, isAnimated: isAnimated && !isLarge, changesLayout: changesLayout) { [staged] in
        content.install(staged, relocating: stage.slots.destination)
      }
    }
    if stages.isEmpty, changesLayout {
      send(Batch(), isAnimated: isAnimated, changesLayout: true) { content.install(new) { $0 } }
    } else if stages.isEmpty {
      content.install(new)
    }
    return max(refreshLiveRows(), isLarge ? .reloaded : changesStructure ? .edited : .unchanged)
  }

  /// Rebuilds the live rows. Those whose kind changed are replaced, and the others patched.
  private func refreshLiveRows() -> Extent {
    var (replaced, patched): ([RowPath], [LiveRow]) = ([], [])
    var changesAboveAnchor = false
    for (row, hasNewKind) in content.rebuild(content.outdatedRows) {
      if hasNewKind, let path = row.slot?.path {
        replaced.append(path)
      } else {
        patched.append(row)
      }
      if let anchor, let slot = row.slot, slot < anchor { changesAboveAnchor = true }
    }
    if !replaced.isEmpty, !canBatch {
      host.reload()
      return .reloaded
    }
    // A row above the anchor may have another height now, which is then corrected for.
    let isAnimated = isAnimated && !changesAboveAnchor
    if !replaced.isEmpty {
      send(.reloading(replaced), isAnimated: isAnimated, changesLayout: false) {}
    }
    if !patched.isEmpty { host.patch(patched, animated: isAnimated) }
    return replaced.isEmpty && patched.isEmpty ? .unchanged : .edited
  }

  private func focusedSections(_ stage: Transition.Stage) -> Set<Int> {
    guard let slot = focusedRow?.slot else { return [] }
    return [slot.section, stage.slots.destination(of: slot)?.section ?? slot.section]
  }

  private func send(
    _ batch: Batch, isAnimated: Bool, changesLayout: Bool, commit: @escaping () -> Void
  ) {
    // A view may keep its update closure, which must then hold nothing.
    var uncommitted: (() -> Void)? = commit
    func commitOnce() { uncommitted.take()?() }
    host.apply(
      BatchUpdate(batch: batch, isAnimated: isAnimated, changesLayout: changesLayout),
      commit: commitOnce, completion: scheduler.beginBatch())
    commitOnce()
  }
}
