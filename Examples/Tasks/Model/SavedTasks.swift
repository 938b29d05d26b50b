import Chairlift
import ChairliftStorage
import Foundation

/// The user's data. The names of its properties, and of those inside, are in users' files.
struct SavedTasks: Equatable, Codable {
  var lists: Lists = [TodoList(id: "inbox", name: "Inbox"), TodoList(id: "later", name: "Later")]
  /// Apart from the tasks, so that an undo takes no time away.
  var timers: [Todo.ID: Stopwatch.State] = [:]

  /// Nil for a task that is gone or done, which ends the timer's work. Its time is kept, for an undo.
  subscript(timer id: Todo.ID) -> Stopwatch.State? {
    get { lists[todo: id]?.isDone == false ? timers[id, default: .init()] : nil }
    set { timers[id] = newValue ?? timers[id] }
  }

  var runningTimers: [Todo.ID] { timers.filter(\.value.isRunning).keys.sorted() }

  /// Mends what an edit by hand, or a deletion in an earlier launch, may have left.
  mutating func repair() {
    lists.separateCopies()
    timers = timers.filter { lists[todo: $0.key] != nil }
  }

  @MainActor
  static func file(at url: URL, clock: any Clock<Duration>) -> SavedFile<SavedTasks> {
    SavedFile(
      url, default: SavedTasks(),
      itemDefaults: [Todo(id: ""), TodoList(id: ""), Stopwatch.State()], version: 1,
      clock: clock)
  }
}
