// Only the stand-in can fake the gestures.
#if os(Linux)
import Chairlift
import ChairliftExamples
import ChairliftUIKit
import TestSupport
import Testing

@testable import ChairliftUIKitExamples

@MainActor
struct UIKitTasksTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  func tap(_ label: String, in rig: NavigationRig) async throws {
    let button = rig.top.view.all(UIButton.self).first { $0.accessibilityLabel == label }
    try #require(button).sendActions(for: .touchUpInside)
    await rig.settle()
  }

  func launch() async -> NavigationRig {
    await NavigationRig(TasksApp(file: folder["tasks.json"]).navigator)
  }

  @Test func aHalfTypedTaskSurvivesASwipeAndARelaunch() async throws {
    let reports = try await reports {
      do {
        let rig = await launch()
        try await tap("Add to Inbox", in: rig)
        try #require(rig.top.view.all(UITextField.self).first { $0.isFirstResponder })
          .insertText("Wax")
        await rig.settle()
        _ = rig.goBack(far: false)
        await rig.settle()
        #expect(rig.titles == ["Tasks", "New task", "Discard changes?"])
        rig.window.rootViewController = nil
      }
      await nextTurn()
      let rig = await launch()
      #expect(rig.titles == ["Tasks", "New task"])
      rig.top.navigationItem.rightBarButtonItems?.first { $0.title == "Save" }?.standInTap()
      await rig.settle()
      try #require(rig.top.view.all(UICollectionView.self).first)
        .standInTap(at: IndexPath(item: 0, section: 0))
      await rig.settle()
      #expect(rig.titles == ["Tasks", "Task"] && rig.top.view.allText.contains("Wax"))
    }
    #expect(reports.map(\.description) == [])
  }

  @Test func theExampleAppOpensItAndOpensItAgain() async throws {
    let window = TestWindow.make()
    let root = ExampleMenu.app(tasksFile: folder["tasks.json"])
    window.rootViewController = root
    let reports = try await reports {
      for _ in 0..<2 {
        for _ in 0..<3 { await nextTurn() }
        let menu = try #require(root.view.all(UITableView.self).first)
        menu.standInTap(at: IndexPath(row: 0, section: 2))
        for _ in 0..<3 { await nextTurn() }
        #expect(root.presentedViewController?.view.allText.contains("Inbox") == true)
        root.presentedViewController?.standInBeginSwipeDown()?.letGo(completing: true)
      }
    }
    #expect(reports.map(\.description) == [])
  }
}
#endif
