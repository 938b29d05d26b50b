import ChairliftSupport

/// The async actions of buttons that are running.
@MainActor
final class ButtonWork {
  private let tracker: ReadTracker
  /// Holding a row keeps it live, so that its button is still busy if it scrolls back.
  /// They are in the order that they started, which is the order in which they are cancelled.
  private var running: [(row: LiveRow, path: ControlPath, task: Task<Void, Never>)] = []

  init(tracker: ReadTracker) {
    self.tracker = tracker
  }

  deinit {
    for button in running { button.task.cancel() }
  }

  var tasks: [Task<Void, Never>] { running.map(\.task) }

  /// Starts a button's action, unless it is running.
  func start(_ work: @escaping @MainActor () async -> Void, at path: ControlPath, in row: LiveRow) {
    guard !running.contains(where: { $0.row === row && $0.path == path }) else { return }
    let task = Task.supervised { [weak self] in
      await work()
      self?.didEnd(at: path, in: row)
    }
    running.append((row, path, task))
    tracker.invalidate(.rows)
  }

  /// An action may hold the list's owner, so it ends when the list leaves its window.
  func cancelAll() {
    for task in tasks { task.cancel() }
  }

  /// Marks the busy buttons in a row's new node. Returns whether one has become busy or idle.
  func overlay(on node: inout Node, of row: LiveRow) -> Bool {
    guard !running.isEmpty || row.hasBusyButton else { return false }
    let paths = running.filter { $0.row === row }.map(\.path)
    for path in paths {
      node.modifyControl(at: path) { $0.face.isBusy = $0.actions.work != nil }
    }
    defer { row.hasBusyButton = !paths.isEmpty }
    return row.hasBusyButton == paths.isEmpty
  }

  private func didEnd(at path: ControlPath, in row: LiveRow) {
    running.removeAll { $0.row === row && $0.path == path }
    tracker.invalidate(.rows)
  }
}
