#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// Takes over the terminal, and gives it back however the process ends.
///
/// Ctrl-C stays a signal, and the handlers are plain C ones, so they work even when the main actor
/// is stuck or the program has crashed.
@MainActor
enum RawMode {
  private static let signals: [Int32] = [
    SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGSEGV,
  ]

  /// Unsafe because signal handlers can take no lock. Both are written before one is installed.
  private nonisolated(unsafe) static var saved: termios?
  private nonisolated(unsafe) static var earlierActions: [Int32: sigaction] = [:]
  private static let restoresAtExit: Bool = atexit { RawMode.restoreTerminal() } == 0

  static func enter() {
    var settings = termios()
    guard tcgetattr(STDIN_FILENO, &settings) == 0 else { return }
    saved = settings
    _ = restoresAtExit
    for number in signals {
      var earlier = sigaction()
      sigaction(number, nil, &earlier)
      earlierActions[number] = earlier
    }
    for number in signals { signal(number, handleSignal) }

    settings.c_lflag &= ~tcflag_t(ECHO | ICANON | IEXTEN)
    settings.c_iflag &= ~tcflag_t(IXON | ICRNL)
    // `c_cc` is a C array, which Swift can index only through its bytes.
    withUnsafeMutableBytes(of: &settings.c_cc) { keys in
      keys[Int(VMIN)] = 1
      keys[Int(VTIME)] = 0
      keys[Int(VSUSP)] = UInt8(truncatingIfNeeded: fpathconf(STDIN_FILENO, Int32(_PC_VDISABLE)))
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &settings)
    // Alternate screen, no wrapping, mouse reports, bracketed paste.
    System.writeOutput("\u{1B}[?1049h\u{1B}[?7l\u{1B}[?1000h\u{1B}[?1006h\u{1B}[?2004h")
  }

  static func leave() {
    restoreTerminal()
    for (number, var earlier) in earlierActions { sigaction(number, &earlier, nil) }
    saved = nil
  }

  /// It allocates nothing, as it runs in signal handlers.
  fileprivate nonisolated static func restoreTerminal() {
    guard var settings = saved else { return }
    let reset: StaticString =
      "\u{1B}[0m\u{1B}[?2004l\u{1B}[?1006l\u{1B}[?1000l\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l"
    _ = write(STDOUT_FILENO, reset.utf8Start, reset.utf8CodeUnitCount)
    tcsetattr(STDIN_FILENO, TCSANOW, &settings)
  }

  fileprivate nonisolated static func passOn(_ number: Int32) {
    if var earlier = earlierActions[number] { sigaction(number, &earlier, nil) }
    kill(getpid(), number)
  }
}

private func handleSignal(_ number: Int32) {
  RawMode.restoreTerminal()
  RawMode.passOn(number)
}
