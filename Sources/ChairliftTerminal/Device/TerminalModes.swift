#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// The terminal's settings while the app has it. It allocates nothing, as signal handlers use it.
struct TerminalModes {
  /// The shell's settings, for as long as they are not in force, and those that took their place.
  private var saved: (shell: termios, own: termios)?

  var areTaken: Bool { saved != nil }

  mutating func take() {
    var settings = termios()
    guard saved == nil, System.isInForeground, tcgetattr(STDIN_FILENO, &settings) == 0 else {
      return
    }
    let shell = settings
    // Ctrl-C and Ctrl-Z stay signals, so they work even when the main actor is stuck.
    settings.c_lflag &= ~tcflag_t(ECHO | ICANON | IEXTEN)
    settings.c_iflag &= ~tcflag_t(IXON | ICRNL)
    // `c_cc` is a C array, which Swift can index only through its bytes.
    withUnsafeMutableBytes(of: &settings.c_cc) { keys in
      keys[Int(VMIN)] = 1
      keys[Int(VTIME)] = 0
    }
    saved = (shell, settings)
    tcsetattr(STDIN_FILENO, TCSANOW, &settings)
    // Alternate screen, no wrapping, mouse reports, bracketed paste.
    send("\u{1B}[?1049h\u{1B}[?7l\u{1B}[?1000h\u{1B}[?1006h\u{1B}[?2004h")
  }

  mutating func giveBack() {
    guard let saved = saved.take() else { return }
    var shell = saved.shell
    // Under a script that stops first, the shell has the terminal already, and may have set it up.
    var current = termios()
    tcgetattr(STDIN_FILENO, &current)
    let isUntouched = current.c_lflag == saved.own.c_lflag && current.c_iflag == saved.own.c_iflag
    if isUntouched || System.isInForeground { tcsetattr(STDIN_FILENO, TCSANOW, &shell) }
    send("\u{1B}[0m\u{1B}[?2004l\u{1B}[?1006l\u{1B}[?1000l\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l")
  }

  private func send(_ codes: StaticString) {
    // The pointer is to a literal, which lasts as long as the process.
    _ = write(STDOUT_FILENO, codes.utf8Start, codes.utf8CodeUnitCount)
  }
}
