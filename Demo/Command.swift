import Chairlift
import ChairliftExamples
import ChairliftStorage
import Foundation

/// Something that the demo can open by name: an example screen, or the tasks app.
@MainActor
struct Command: Identifiable {
  struct Opened {
    let navigator: Navigator
    /// Returns once no work is pending.
    let settled: @MainActor () async -> Void
  }

  let id: String
  let summary: String
  /// The flags that it takes, each with a word for its value.
  let flags: [String: String]
  /// Nil for a whole app, which cannot be pushed on the menu.
  var screen: (() -> Screen)?
  let open: (_ flags: [String: String]) throws -> Opened

  static let all: [Command] = Example.all.map { Command($0) } + [tasks]

  private static let tasks = Command(
    id: "tasks", summary: TasksApp.summary, flags: ["--file": "PATH", "--open": "TASK"]
  ) { flags in
    guard flags["--file"] != "" else { throw Arguments.Mistake(description: "--file needs a path") }
    // A shell leaves the tilde in `--file=~/tasks.json`.
    let path = flags["--file"].map { NSString(string: $0).expandingTildeInPath }
    let url = path.map { URL(filePath: $0).absoluteURL } ?? TasksApp.defaultFile
    Exit.prepare()
    // The app shows these itself. A report would add advice for programmers, and the terminal prints
    // it at the end, when a failure to save may have passed.
    Diagnostics.handler = { [handler = Diagnostics.handler] report in
      if !(report.error is SavedFileProblem) { handler(report) }
    }
    let app = TasksApp(file: url, opening: flags["--open"])
    Exit.lastWords = { app.problem?.localizedDescription }
    return Opened(navigator: app.navigator, settled: app.settled)
  }
}

extension Command {
  fileprivate init(_ entry: Example.Entry) {
    self.init(id: entry.id, summary: entry.summary, flags: entry.flags) { flags in
      let example = try entry.open(flags)
      return Opened(navigator: Navigator(root: example.screen), settled: example.settled)
    }
    screen = { entry.defaultScreen }
  }
}
