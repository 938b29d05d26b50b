import Foundation

@MainActor
enum Interruptions {
  private static var sources: [any DispatchSourceSignal] = []

  /// Turns Ctrl-C, a closed terminal and `kill` into an ordinary exit, which writes pending saves.
  static func exitInGoodOrder() {
    sources = [SIGINT, SIGHUP, SIGTERM].map { number in
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(signal: number, queue: .main)
      source.setEventHandler { @Sendable in exit(128 + number) }
      source.activate()
      return source
    }
  }
}
