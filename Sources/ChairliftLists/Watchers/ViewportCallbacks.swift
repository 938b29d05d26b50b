import ChairliftSupport

/// Runs the app's callbacks that depend on what is visible, one round at a time.
@MainActor
final class ViewportCallbacks {
  private let content: ShownContent
  private let place: ReaderPlace
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private let time: Timekeeper
  private let images: RowImages
  private var rowTasks = RowTasks()
  private var visibility = Visibility()
  private var edges = EdgeWatcher()
  private var isRunning: Bool = false
  private var needsRound: Bool = false
  private var alarm: Duration?

  init(
    content: ShownContent, place: ReaderPlace, tracker: ReadTracker, scheduler: UpdateScheduler,
    time: Timekeeper, images: RowImages
  ) {
    (self.content, self.place, self.images) = (content, place, images)
    (self.tracker, self.scheduler, self.time) = (tracker, scheduler, time)
  }

  /// A list that is freed while it is on screen still ends what its rows have started.
  deinit {
    let end: @MainActor @Sendable () -> Void = { [visibility] in
      for end in visibility.endings { end() }
    }
    MainQueue.runNowOrSoon(end)
  }

  /// The rows' tasks and loads.
  var tasks: [Task<Void, Never>] { rowTasks.tasks + images.tasks }

  /// Takes in an update that is about to land, and returns the pages that it may bring.
  func follow(_ transition: Transition, stateChange: ReadTracker.StateChange?) -> AwaitedPages {
    edges.follow(transition, stateChange: stateChange)
  }

  func userDidTryToScroll(carousel: Int?) {
    edges.userDidTryToScroll(carousel: carousel)
  }

  func run() {
    needsRound = true
    // A callback may scroll or flush. That is reported next, not in the middle of this round.
    guard !isRunning else { return }
    isRunning = true
    while needsRound {
      needsRound = false
      // A pending update may be the page that an edge handler asked for.
      let isCurrent = !scheduler.isPending
      let viewport = place.measure()
      let callbacks = visibility.update(to: viewport, in: content.snapshot, row: content.row)
      followWork(isOnScreen: viewport.isOnScreen)
      for tell in callbacks { tell() }
      if isCurrent, !needsRound { runEdgeHandlers(viewport) }
    }
    isRunning = false
  }

  private func followWork(isOnScreen: Bool) {
    let bars = isOnScreen ? content.snapshot.settings.bars.keys.sorted().map(content.row) : []
    let watchers = bars + visibility.watchers
    rowTasks.follow(watchers)
    if !watchers.isEmpty || !visibility.prefetched.isEmpty || !images.isIdle {
      images.follow(visible: bars + visibility.visible, near: visibility.prefetched) {
        content.rows
      }
    }
  }

  private func runEdgeHandlers(_ viewport: Viewport) {
    let wake: @MainActor () -> Void = { [weak scheduler] in scheduler?.requestUpdate() }
    // A handler may flush, and the watcher must hear what it did before it hears of that update.
    scheduler.deferringUpdates {
      var newest = content.snapshot
      for edge in edges.check(viewport, in: content.snapshot, at: time.now()) {
        let trace = Cause.trace(
          reading: tracker.sources, isAutomatic: true, edge.handler.run, onEnd: wake)
        let (before, didChangeList) = (newest, trace.didWrite && tracker.isStale)
        // The update may also bring other changes, so what the handler added is found out now.
        if didChangeList, tracker.isStale(.sections) { newest = content.preview() }
        edges.didRun(
          edge.key, EdgeWatch.Outcome(trace, didChangeList: didChangeList),
          didChangeList: didChangeList,
          addingRows: didChangeList
            && before.mark(at: edge.key.edge) != newest.mark(at: edge.key.edge))
      }
    }
    if let end = edges.endOfPause, end != alarm {
      alarm = end
      time.setAlarm(at: end, wake)
    }
  }
}

extension Snapshot {
  fileprivate func mark(at edge: ListEdge) -> EdgeScope.Mark {
    EdgeScope(snapshot: self, sections: sections.indices, foldsCarousels: false).mark(at: edge)
  }
}
