#if GTK && os(Linux)
import CGtk
import ChairliftExamples
import TestSupport
import Testing

@testable import ChairliftGTK

extension GTKTests {
  @Test func aTaskTypedInAWindowIsThereAfterARelaunch() async throws {
    let folder = try ScratchFolder()
    try await show(TasksApp(file: folder["tasks.json"]).navigator) { desk in
      try await desk.click(desk.host.page.pointer.descendants.first { $0.cssName == "button" }!)
      try await desk.wait { desk.window.stage.modals.count == 1 }
      try await desk.press("W", "a", "x", "Return")
      try await desk.wait { desk.window.stage.modals.isEmpty }
    }
    try await show(TasksApp(file: folder["tasks.json"]).navigator) { desk in
      #expect(desk.texts.contains { $0.contains("Wax") })
    }
  }
}
#endif
