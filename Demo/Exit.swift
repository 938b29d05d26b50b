import Foundation

/// What happens as the demo ends, for an app that saves.
@MainActor
enum Exit {
  /// Gives what the user must still be told once the app has gone.
  static var lastWords: () -> String? = { nil }

  private static var signals: [any DispatchSourceSignal] = []

  /// Call it before anything saves: exit handlers run in reverse, and the last save may fail.
  static func prepare() {
    atexit { MainActor.assumeIsolated { if let text = Exit.lastWords() { Demo.complain(text) } } }
    // Ctrl-C, a closed terminal and `kill` become an ordinary exit, which writes pending saves.
    signals = [SIGINT, SIGHUP, SIGTERM].map { number in
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(signal: number, queue: .main)
      source.setEventHandler { @Sendable in exit(128 + number) }
      source.activate()
      return source
    }
  }
}
