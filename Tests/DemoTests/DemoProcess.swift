#if os(Linux)
import Foundation
import Testing

/// The real demo binary, running on a pseudo-terminal of its own.
final class DemoProcess {
  static let executable = Bundle.main.bundleURL.appending(path: "chairlift-demo")

  private var controller: Int32 = 0
  private var device: Int32 = 0
  private(set) var pid: pid_t = 0
  private var bytes: [UInt8] = []

  init(_ arguments: [String], environment: [String] = [], program: String = executable.path) throws
  {
    var size = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
    var name = [CChar](repeating: 0, count: 128)
    try #require(openpty(&controller, &device, &name, nil, &size) == 0)
    var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    // A new session that opens the terminal is controlled by it, so Ctrl-C and resizes arrive.
    let newSession: Int32 = 0x80
    var (none, all) = (sigset_t(), sigset_t())
    sigfillset(&all)
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &all)
    posix_spawnattr_setflags(
      &attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    posix_spawn_file_actions_addopen(&actions, 0, name, O_RDWR, 0)
    for stream: Int32 in 1...2 { posix_spawn_file_actions_adddup2(&actions, 0, stream) }
    // C wants null-terminated arrays of strings, which are freed below.
    let argv = ([program] + arguments).map { strdup($0) } + [nil]
    let envp = (["TERM=xterm"] + environment).map { strdup($0) } + [nil]
    defer {
      for string in argv + envp { free(string) }
      posix_spawn_file_actions_destroy(&actions)
    }
    try #require(posix_spawn(&pid, program, &actions, &attributes, argv, envp) == 0)
  }

  deinit {
    if pid != 0 {
      kill(pid, SIGKILL)
      waitpid(pid, nil, 0)
    }
    close(controller)
    close(device)
  }

  var output: String { String(decoding: bytes, as: UTF8.self) }

  /// The lines as last painted. The host always repaints a whole line.
  var screen: [Int: String] {
    output.split(separator: "\u{1B}[").reduce(into: (line: 0, lines: [Int: String]())) {
      state, part in
      guard let end = part.firstIndex(where: \.isLetter) else { return }
      if part[end] == "H" { state.line = Int(part.prefix(while: \.isNumber)) ?? 0 }
      if part[end] == "K" { state.lines[state.line] = "" }
      state.lines[state.line]? += part[end...].dropFirst()
    }.lines
  }

  var isEchoing: Bool {
    var settings = termios()
    tcgetattr(device, &settings)
    return settings.c_lflag & tcflag_t(ECHO | ICANON) == tcflag_t(ECHO | ICANON)
  }

  /// Whether the app's screen and mouse reports are switched on.
  var isTakenOver: Bool {
    output.matches(of: /\[\?1000([hl])/).last?.1 == "h"
  }

  /// The job that a shell has in the foreground.
  var foregroundJob: pid_t { tcgetpgrp(controller) }

  /// Whether every process of a job has stopped.
  static func isStopped(job: pid_t) throws -> Bool {
    try FileManager.default.contentsOfDirectory(atPath: "/proc").allSatisfy { process in
      let status = try? String(contentsOfFile: "/proc/\(process)/stat", encoding: .utf8)
      // After the name come the state, the parent and the group.
      let fields = status?.split(separator: ") ").last?.split(separator: " ") ?? []
      return fields.count < 3 || fields[2] != "\(job)" || fields[0] == "T"
    }
  }

  /// How often any of the process's threads has been given the processor.
  func wakeUps() throws -> Int {
    try FileManager.default.contentsOfDirectory(atPath: "/proc/\(pid)/task").reduce(0) {
      sum, task in
      let status =
        (try? String(contentsOfFile: "/proc/\(pid)/task/\(task)/status", encoding: .utf8)) ?? ""
      return sum
        + status.matches(of: /ctxt_switches:\s+(\d+)/).reduce(0) { $0 + (Int($1.1) ?? 0) }
    }
  }

  func type(_ keys: String) {
    write(controller, keys, keys.utf8.count)
  }

  func resize(columns: UInt16, lines: UInt16) {
    var size = winsize(ws_row: lines, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
    _ = ioctl(controller, UInt(TIOCSWINSZ), &size)
  }

  /// Reads what has been written, or returns false if nothing comes in time.
  func read(milliseconds: Int32) -> Bool {
    var request = pollfd(fd: controller, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, milliseconds) > 0 else { return false }
    var buffer = [UInt8](repeating: 0, count: 65536)
    let count = Glibc.read(controller, &buffer, buffer.count)
    bytes += buffer.prefix(max(0, count))
    return count > 0
  }

  func wait(at location: SourceLocation = #_sourceLocation, until isDone: () throws -> Bool) throws
  {
    let deadline = ContinuousClock.now + .seconds(60)
    while try !isDone() {
      // What is waited for may come with no output, as when a process stops.
      _ = read(milliseconds: 20)
      let isInTime = ContinuousClock.now < deadline
      try #require(isInTime, "\(screen.sorted { $0.key < $1.key })", sourceLocation: location)
    }
  }

  func wait(for text: String, at location: SourceLocation = #_sourceLocation) throws {
    try wait(at: location) { screen.values.contains { $0.contains(text) } }
  }

  /// Waits for the alternate screen to be left, and returns the raw wait status.
  func waitForExit(at location: SourceLocation = #_sourceLocation) throws -> Int32 {
    try wait(at: location) { output.hasSuffix("\u{1B}[?25h\u{1B}[?1049l") }
    var status: Int32 = 0
    waitpid(pid, &status, 0)
    pid = 0
    return status
  }
}
#endif
