import ChairliftDiff

extension ListDriver {
  /// Beyond this many operations a batch is slower than a reload, and its animation is a blur.
  private static let batchLimit: Int = 300

  func update(_ host: any ListHost) {
    schedule.isUpdating = true
    schedule.lastUpdate = time.now()
    let stateDidChange = tracker.takeStateChange()
    let viewport = measureViewport()
    let rebuilt = tracker.isStale(.sections) || shown.isSkeleton ? buildSnapshot() : nil
    let new = rebuilt ?? shown
    tracker.renew(.rows)
    generation += 1

    let transition = rebuilt.map { Transition(from: shown, to: $0) }
    let position = ReadingPosition(
      viewport: viewport, old: shown, new: new, transition: transition)
    let isFirstLoad = schedule.needsFirstLoad
    let held =
      isFirstLoad ? (new.settings.isChat ? .bottom : .top) : position.target
    let isAnimated = new.settings.isAnimated && viewport.isOnScreen && !isFirstLoad
    let didChange = show(
      new, by: transition, in: host, canBatch: viewport.isOnScreen && !isFirstLoad,
      isAnimated: isAnimated && !position.jumps(to: held))
    schedule.needsFirstLoad = false

    if didChange, let held { scroll(to: held, animated: false, mayWait: !viewport.isOnScreen) }
    if let request = scrolling.next(in: shown) {
      scroll(
        to: request.target, animated: request.isAnimated && isAnimated,
        mayWait: !viewport.isOnScreen)
    }
    focus.dropIfGone()
    host.updateDidEnd()
    tracker.endRound()
    schedule.isUpdating = false
    reportViewport(stateDidChange: stateDidChange)
    if isHibernating { dropClosures() }
  }

  func buildSnapshot() -> Snapshot {
    if shown.sections.contains(where: { $0.rows.parts.contains { !$0.group.isIntact } }) {
      screen.site.report(
        "A collection changed after it was given to a section, so its rows cannot be compared.",
        remedy: "Pass a value, such as `Array(results)`, not a live view.")
    }
    var content = ListContent()
    tracker.renew(.sections)
    tracker.track(.sections) { content = screen.content() }
    return pendingDrops.overlay(on: Snapshot(content))
  }

  /// Makes the host show `new`, and returns whether anything on it changed.
  private func show(
    _ new: Snapshot, by transition: Transition?, in host: any ListHost, canBatch: Bool,
    isAnimated: Bool
  ) -> Bool {
    let stages = transition?.stages ?? []
    let changesLayout = transition?.changesLayout ?? false
    let isLarge = transition?.operationCount ?? 0 > Self.batchLimit
    let changesStructure = !stages.isEmpty || changesLayout || schedule.needsFirstLoad
    // A reload would take the keyboard away, so while a field has it, batches are used anyway.
    if changesStructure, !canBatch || isLarge && focus.row == nil {
      install(new) { transition?.destination(of: $0) }
      rebuild(liveRows.all())
      host.reload()
      return true
    }

    for stage in stages {
      var staged = new
      staged.sections = stage.sections
      let batch =
        isLarge ? stage.batch.replacingSections(except: focusedSections(stage)) : stage.batch
      send(batch, to: host, isAnimated: isAnimated && !isLarge, changesLayout: changesLayout) {
        [staged] in self.install(staged, relocating: stage.slots.destination)
      }
    }
    if stages.isEmpty, changesLayout {
      send(Batch(), to: host, isAnimated: isAnimated, changesLayout: true) {
        self.install(new) { $0 }
      }
    } else if stages.isEmpty {
      shown = new
    }
    return refreshLiveRows(in: host, canBatch: canBatch, isAnimated: isAnimated) || changesStructure
  }

  /// Rebuilds the live rows. Those whose kind changed are replaced, and the others patched.
  private func refreshLiveRows(in host: any ListHost, canBatch: Bool, isAnimated: Bool) -> Bool {
    let rows = liveRows.all().filter { $0.generation != generation }
    var nativeKinds: [LiveRow: AnyHashable] = [:]
    for row in rows {
      if let kind = row.kind { nativeKinds[row] = kind }
    }
    let changed = rebuild(rows)
    func needsNewView(_ row: LiveRow) -> Bool {
      row.slot?.path != nil && row.kind != nativeKinds[row]
    }

    let replaced = changed.filter(needsNewView).compactMap { $0.slot?.path }
    if !replaced.isEmpty, !canBatch {
      host.reload()
      return true
    }
    if !replaced.isEmpty {
      send(.reloading(replaced), to: host, isAnimated: isAnimated, changesLayout: false) {}
    }
    let patched = changed.filter { !needsNewView($0) }
    if !patched.isEmpty { host.patch(patched, animated: isAnimated) }
    return !changed.isEmpty
  }

  private func focusedSections(_ stage: Transition.Stage) -> Set<Int> {
    guard let slot = focus.row?.slot else { return [] }
    return [slot.section, stage.slots.destination(of: slot)?.section ?? slot.section]
  }

  private func send(
    _ batch: Batch, to host: any ListHost, isAnimated: Bool, changesLayout: Bool,
    commit: @escaping () -> Void
  ) {
    // A view may keep its update closure, which must then hold nothing.
    var uncommitted: (() -> Void)? = commit
    func commitOnce() { uncommitted.take()?() }
    var isComplete = false
    schedule.unfinishedBatches += 1
    host.apply(
      BatchUpdate(batch: batch, isAnimated: isAnimated, changesLayout: changesLayout),
      commit: commitOnce
    ) { [weak self] in
      guard let self, !isComplete else { return }
      isComplete = true
      schedule.unfinishedBatches -= 1
      resumeUpdates()
    }
    commitOnce()
  }

  func install(_ snapshot: Snapshot, relocating destination: (ListSlot) -> ListSlot?) {
    shown = snapshot
    generation += 1
    liveRows.relocate { destination($0).flatMap { snapshot.contains($0) ? $0 : nil } }
  }
}
