import Chairlift
import ChairliftTesting
import Foundation
import TestSupport
import Testing

@testable import ChairliftExamples

/// Uses the tasks app at random. Nothing may be reported, and a relaunch must change nothing.
@MainActor
struct TasksWalkTests {
  static let buttons = [
    "Add to Inbox", "Add to Later", "Save", "Save", "Edit", "Done", "Undo", "Start", "Stop",
    "Complete", "Delete", "Discard", "Delete task", "New list", "Edit Later", "Delete list",
  ]

  @Test(arguments: 0..<2) func aRelaunchChangesNothing(seed: Int) async throws {
    var random = SeededRandom(seed: seed)
    let device = try TasksDevice()
    var seen: Set<String> = []
    let reports = try await reports {
      device.launch()
      try device.add("t0", "t1", "t2")
      for step in 0..<400 {
        // Most tries name something that is not on screen, as the walk does not look.
        try? await act(on: device, step: step, &random)
        await device.wait()
        seen.formUnion(device.app.titles)
        if device.app.dialog != nil, random.chance(20) {
          let underneath = device.app.titles.count - 1
          device.launch()
          #expect(device.app.titles.count == underneath && device.app.dialog == nil)
        }
        if step % 25 == 24 { try await checkRelaunch(of: device, step: step) }
      }
      device.quit()
    }
    #expect(reports.map(\.description) == [])
    #expect(device.folder.names == ["tasks.json", "tasks.place.json"])
    #expect(seen.isSuperset(of: ["Task", "New task", "Search", "Discard changes?"]))
  }

  func act(on device: TasksDevice, step: Int, _ random: inout SeededRandom) async throws {
    let (app, list) = (device.app, device.list)
    let row = device.text.matches(of: /t\d+/).randomElement(using: &random).map { "\($0.0)" } ?? ""
    switch random.below(14) {
    case 0...4:
      _ = Self.buttons.shuffled(using: &random).prefix(5).first { (try? app.tap($0)) != nil }
    case 5, 6: try list.select(row)
    case 7: try list.type(list.title == "Search" ? "t" : "t\(step)")
    case 8: try app.back()
    case 9: try list.swipe(row, choosing: "Delete")
    case 10: try list.move(row, toSection: random.below(2), item: 0)
    case 11: try app.selectTab(random.chance(70) ? "Lists" : "Search")
    case 12: try list.tap("Complete \(row)")
    default: await device.wait(seconds: 1)
    }
  }

  func checkRelaunch(of device: TasksDevice, step: Int) async throws {
    // Dialogs, edit mode, undo and a list's unsaved name are not meant to last.
    func lasting() async -> [String] {
      await device.wait()
      return device.app.titles
        + device.text.replacing(" [Undo]", with: "").replacing("[Undo]", with: "").split(
          separator: "\n"
        ).map(String.init)
        .filter { $0.wholeMatch(of: /(Saved|Moved|Deleted|Completed|Reopened) .*\./) == nil }
    }
    while device.app.dialog != nil || device.list.title.hasSuffix(" list") { try device.app.back() }
    if device.list.title.hasSuffix("selected") { try device.app.tap("Done") }
    let before = await lasting().filter { !$0.hasSuffix("selected") && $0 != "Tasks" }
    device.launch()
    let after = await lasting().filter { $0 != "Tasks" }
    #expect(after == before, "step \(step)")
  }
}
