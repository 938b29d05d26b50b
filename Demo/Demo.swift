import Chairlift
import ChairliftExamples
import ChairliftGTK
import ChairliftTerminal

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

@main
@MainActor
enum Demo {
  static func main() async {
    #if os(Linux)
    await DownloadHelper.install()
    #endif
    do {
      var words = Array(CommandLine.arguments.dropFirst())
      let usesGTK = Arguments.takeGTKFlag(from: &words)
      let arguments = try Arguments(words)
      if case .help = arguments { return print(Arguments.usage) }
      // GTK must start before the first suspension.
      if usesGTK { return try showWindow(arguments) }
      try await showInTerminal(arguments)
    } catch {
      complain("\(error); see --help")
      exit(2)
    }
  }

  nonisolated static func complain(_ text: String) {
    let line = "chairlift-demo: \(text.escapingControls)\n"
    _ = write(STDERR_FILENO, line, line.utf8.count)
  }

  private static func showInTerminal(_ arguments: Arguments) async throws {
    let terminal = Terminal()
    if case .open(let command, let flags) = arguments {
      let opened = try command.open(flags)
      return await terminal.run(opened.navigator, settled: opened.settled)
    }
    var app: Command?
    await terminal.run(
      menu { command in
        app = command
        terminal.close()
      })
    if let app { try await showInTerminal(.open(app, flags: [:])) }
  }

  private static func showWindow(_ arguments: Arguments) throws {
    #if GTK && os(Linux)
    if case .open(let command, let flags) = arguments {
      let opened = try command.open(flags)
      return try GTKWindow().run(opened.navigator)
    }
    let window = try GTKWindow()
    var app: Command?
    window.run(
      menu { command in
        app = command
        window.close()
      })
    if let app { try showWindow(.open(app, flags: [:])) }
    #else
    throw Arguments.Mistake(
      description: "--gtk needs Linux, libgtk-4-dev and `swift run --traits GTK chairlift-demo`")
    #endif
  }
}
