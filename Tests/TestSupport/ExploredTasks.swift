import Chairlift
import ChairliftExamples
import StandaloneTesting

/// The tasks app on a file of its own, with the steps that start it again.
@MainActor
final class ExploredTasks {
  struct Difference: Error {
    let before: [String]
    let after: [String]
  }

  struct StrayFiles: Error {
    let names: Set<String>
  }

  private static let backup = """
    {"version": 1, "value": {"lists": [
      {"id": "inbox", "name": "Inbox", "todos": [
        {"id": "1", "title": "Task 1", "priority": "high"}, {"id": "2", "title": "Task 2"}]},
      {"id": "trip", "name": "Trip", "todos": [{"id": "3", "title": "Task 3", "isDone": true}]}]}}
    """

  private let run: Explorer.Run
  private let folder: ScratchFolder
  private var settled: @MainActor () async -> Void = {}

  init(_ run: Explorer.Run) throws {
    (self.run, folder) = (run, try ScratchFolder())
  }

  func addRelaunches() {
    run.addStep("relaunch") { [self] in
      if isAllLasting { try await relaunchUnchanged() } else { run.relaunch { launch() } }
    }
    run.addStep("open a link") { [self] in run.relaunch { launch(opening: "Task 2") } }
    run.addStep("restore a backup") { [self] in
      try run.relaunch {
        try folder.write(Self.backup, to: "tasks.json")
        return launch()
      }
    }
  }

  func launch(opening link: String? = nil) -> Navigator {
    let app = TasksApp(file: folder["tasks.json"], opening: link, clock: run.clock) {
      [clock = run.clock, folder] in
      // The folder must last as long as the app that saves in it.
      withExtendedLifetime(folder) {}
      return 1_800_000_000 + Int(clock.now.offset.components.seconds)
    }
    settled = app.settled
    return app.navigator
  }

  /// Dialogs, edit mode and a list's unsaved name are not meant to last.
  private var isAllLasting: Bool {
    run.app.dialog == nil
      && !run.app.titles.contains { $0.hasSuffix(" list") || $0.hasSuffix("selected") }
  }

  private func relaunchUnchanged() async throws {
    let before = await lastingText()
    try run.relaunch {
      let strays = Set(folder.names).subtracting(["tasks.json", "tasks.place.json"])
      if !strays.isEmpty { throw StrayFiles(names: strays) }
      return launch()
    }
    let after = await lastingText()
    guard before.elementsEqual(after, by: Self.areAlike) else {
      throw Difference(before: before, after: after)
    }
  }

  /// A running timer shows its last tick, which may be a second behind the time that a launch shows.
  private static func areAlike(_ before: String, _ after: String) -> Bool {
    if before == after { return true }
    let time = /(\d+):(\d\d):(\d\d)/
    let seconds = [before, after].compactMap { $0.firstMatch(of: time) }.map {
      [$0.1, $0.2, $0.3].reduce(0) { $0 * 60 + (Int($1) ?? 0) }
    }
    return seconds.count == 2 && seconds[1] - seconds[0] == 1
      && before.replacing(time, with: "") == after.replacing(time, with: "")
  }

  private func lastingText() async -> [String] {
    await settled()
    run.app.list.endEditing()
    run.app.resize(columns: 40, lines: 400)
    defer { run.app.resize(columns: 40, lines: 24) }
    // The bottom bar tells of the last change, which is forgotten with the history.
    return run.app.titles + run.app.list.visibleText.prefix(399).filter { !$0.isEmpty }
  }
}
