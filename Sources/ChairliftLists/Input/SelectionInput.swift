import ChairliftDiff
import ChairliftSupport

/// The rows that the user has selected, and the state has not answered for yet.
@MainActor
final class SelectionInput {
  private let content: ShownContent
  private let tracker: ReadTracker
  private let time: Timekeeper
  private var pending: [SectionKey: PendingInput] = [:]
  /// Two sections with equal sets may or may not share one in the state. So a tap in one waits for the
  /// answer to a tap in the other, which the next set then has or lacks.
  private var waiting: [(id: AnyHashable, key: SectionKey)] = []

  init(content: ShownContent, tracker: ReadTracker, time: Timekeeper) {
    (self.content, self.tracker, self.time) = (content, tracker, time)
  }

  /// Tells the app what a tap on a row makes of its section's selection.
  func choose(_ row: LiveRow) {
    guard let id = row.id, let path = row.slot?.path, row.marks.selection != nil else { return }
    choose(id, in: SectionKey(section: path.section, in: content.snapshot))
    if !waiting.isEmpty { tracker.invalidate(.sections) }
  }

  /// Call it after each update.
  func chooseWaitingRows() {
    guard !waiting.isEmpty, !tracker.isStale(.sections) else { return }
    let taps = waiting
    waiting = []
    for (id, key) in taps { choose(id, in: key) }
  }

  private func choose(_ id: AnyHashable, in key: SectionKey) {
    // An update may be waiting for a batch to end.
    let newest = tracker.isStale(.sections) ? content.preview() : content.snapshot
    guard let section = key.section(in: newest), let selection = newest.sections[section].selection,
      newest.sections[section].rows.item(withID: id) != nil
    else { return }
    let stated = selection.stated
    let peers = newest.sections.indices.filter {
      newest.sections[$0].selection?.stated.asValue == stated.asValue
    }
    let isPeerPending = pending.keys.contains {
      $0 != key && $0.section(in: newest).map(peers.contains) == true
    }
    if isPeerPending, stated.mode == .multiple { return waiting.append((id, key)) }

    let shown = pending[key]?.shown.chosen ?? stated
    let new = shown.choosing(id, among: peers.flatMap { newest.sections[$0].rowGroups })
    guard new.asValue != shown.asValue || isPeerPending else { return }
    // The one selected row is in only one of the sections, so they do share it.
    let isShared =
      stated.mode == .single
      && peers.count { stated.isListed(in: newest.sections[$0].rowGroups) } == 1
    let keys = isShared ? peers.map { SectionKey(section: $0, in: newest) } : [key]
    report(new, of: selection, holdingIn: keys)
  }

  private func report(
    _ new: any Chosen, of selection: SectionSelection, holdingIn keys: [SectionKey]
  ) {
    for key in keys {
      pending[key, default: PendingInput(selection.stated.asValue)].enter(new.asValue)
    }
    let rebuild: @MainActor () -> Void = { [weak tracker] in tracker?.invalidate(.sections) }
    let trace = Cause.trace(reading: tracker.sources, { selection.report(new) }, onEnd: rebuild)
    let now = time.now()
    let graceEnds = keys.compactMap { pending[$0]?.record(trace, isComposing: false, at: now) }
    if let end = graceEnds.first { time.setAlarm(at: end, rebuild) }
    rebuild()
  }

  /// Makes a snapshot of the state show what the user has chosen.
  func overlay(on snapshot: inout Snapshot) {
    for key in pending.keys {
      let section = key.section(in: snapshot)
      let stated = section.flatMap { snapshot.sections[$0].selection?.stated }
      guard let section, let shown = pending[key]?.resolve(stated?.asValue, at: time.now())?.chosen,
        shown.mode == stated?.mode
      else {
        pending[key] = nil
        continue
      }
      snapshot.sections[section].details.selection?.shown = shown
    }
    for (id, key) in waiting {
      guard let index = key.section(in: snapshot),
        let selection = snapshot.sections[index].selection
      else { continue }
      let shown = selection.shown.choosing(id, among: snapshot.sections[index].rowGroups)
      snapshot.sections[index].details.selection?.shown = shown
    }
  }
}

extension ListSection {
  fileprivate var rowGroups: [any RowGroup] { rows.parts.map(\.group) }
}

extension ControlValue {
  fileprivate var chosen: (any Chosen)? {
    if case .choice(let value) = self { value.base as? any Chosen } else { nil }
  }
}
