import ChairliftStorage
import ChairliftTesting
import Foundation
import TestSupport

@testable import ChairliftExamples

/// A device with the tasks app on it: a file, the time, and one launch after another.
@MainActor
final class TasksDevice {
  let folder: ScratchFolder
  let clock = TestClock()
  private let switchedOn: TestClock.Instant
  private var running: (tasks: TasksApp, app: HeadlessApp)?

  init() throws {
    (folder, switchedOn) = (try ScratchFolder(), clock.now)
  }

  var url: URL { folder["tasks.json"] }
  var app: HeadlessApp { running!.app }
  var list: HeadlessList { app.list }
  /// The top screen, without its cards and padding.
  var text: String {
    list.visibleText.map { $0.split { " │╭╮╰╯─".contains($0) }.joined(separator: " ") }
      .filter { !$0.isEmpty }.joined(separator: "\n")
  }

  func quit() { running = nil }

  func launch(opening link: String? = nil) {
    quit()
    let tasks = TasksApp(file: url, opening: link, clock: clock) { [clock, switchedOn] in
      1_800_000_000 + Int(switchedOn.duration(to: clock.now).components.seconds)
    }
    running = (tasks, HeadlessApp(tasks.navigator, columns: 60, lines: 30, clock: clock))
  }

  func wait(seconds: Int = 0) async {
    if seconds > 0 { await clock.advance(by: .seconds(seconds)) }
    await running?.tasks.settled()
    running?.app.flush()
  }

  func add(_ titles: String..., to list: String = "Inbox") throws {
    for title in titles {
      try app.tap("Add to \(list)")
      try app.list.type(title)
      try app.tap("Save")
    }
  }

  /// The file as it is now.
  var stored: SavedTasks { SavedTasks.file(at: url, clock: clock).value }
}
