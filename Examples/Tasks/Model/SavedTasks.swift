import Chairlift
import ChairliftStorage
import Foundation

/// All that outlives a launch. The names of its properties, and of those inside, are in users' files.
struct SavedTasks: Equatable, Codable {
  var lists: Lists = [TodoList(id: "inbox", name: "Inbox"), TodoList(id: "later", name: "Later")]
  /// Apart from the tasks, so that an undo takes no time away.
  var timers: [Todo.ID: Stopwatch.State] = [:]
  var place = Place()

  /// Nil for a task that is gone or done, which ends the timer's work.
  subscript(timer id: Todo.ID) -> Stopwatch.State? {
    get { lists[todo: id]?.isDone == false ? timers[id, default: .init()] : nil }
    set { timers[id] = newValue ?? timers[id] }
  }

  var runningTimers: [Todo.ID] { timers.filter(\.value.isRunning).map(\.key) }

  @MainActor
  static func file(at url: URL, clock: any Clock<Duration>) -> SavedFile<SavedTasks> {
    SavedFile(
      url, default: SavedTasks(),
      itemDefaults: [Todo(id: ""), TodoList(id: ""), Stopwatch.State()], version: 1,
      clock: clock)
  }
}
