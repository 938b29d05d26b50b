#if os(Linux)
import Foundation
import TestSupport
import Testing

/// The tasks app as a process. Its data folder is always a scratch one.
@Suite(.serialized)
struct TasksProcessTests {
  let folder: ScratchFolder
  var environment: [String] { ["XDG_DATA_HOME=\(folder.url.path)", "HOME=\(folder.url.path)"] }

  init() throws { folder = try ScratchFolder() }

  func add(_ title: String, in demo: DemoProcess) throws {
    try demo.wait(for: "No tasks")
    demo.type("\r")
    try demo.wait(for: "New task")
    demo.type(title + "\r")
    try demo.wait(for: "[○] \(title)")
  }

  /// The second change comes within the pause after the first, so only the exit can have saved it.
  @Test(arguments: [SIGINT, SIGTERM, SIGHUP]) func anInterruptionLosesNothing(signal: Int32) throws
  {
    let demo = try DemoProcess(["tasks"], environment: environment)
    try add("Wax", in: demo)
    kill(demo.pid, signal)
    #expect(try demo.waitForExit() >> 8 == 128 + signal)
    let file = folder["chairlift/tasks.json"].path
    try DemoProcess(["tasks", "--file", file, "--open", "wax"]).wait(for: "Time spent")
  }

  @Test func theMenuOpensIt() throws {
    let demo = try DemoProcess([], environment: environment)
    try demo.wait(for: "A whole app")
    demo.type(String(repeating: "\u{1B}[B", count: 20) + "\r")
    try demo.wait(for: "Inbox")
  }

  @Test func aMistypedValueIsExplainedWithNoAdviceForProgrammers() throws {
    try folder.write(#"{"version": 1, "value": {"lists": 5}}"#, to: "t.json")
    let demo = try DemoProcess(
      ["tasks", "--file", folder["t.json"].path], environment: environment)
    try demo.wait(for: "is damaged")
    #expect(!demo.output.contains("itemDefaults"))
  }

  /// A limit on the size of files fails a write part way, as a full disk does.
  @Test func aWriteThatFailsIsExplainedAndLeavesTheFileWhole() throws {
    let text =
      #"{"version": 1, "value": {"lists": [{"id": "\#(String(repeating: "a", count: 9000))"}]}}"#
    try folder.write(text, to: "t.json")
    let command = #"trap '' XFSZ; ulimit -f 8; exec "$0" tasks --file "$1""#
    let demo = try DemoProcess(
      ["-c", command, DemoProcess.executable.path, folder["t.json"].path], program: "/bin/sh")
    try add("Wax", in: demo)
    try demo.wait(for: "could not be")
    kill(demo.pid, SIGTERM)
    try demo.wait { demo.output.contains(/\?1049l.*t\.json could not be saved: file too large/) }
    #expect(try folder.text(of: "t.json") == text)
  }
}
#endif
