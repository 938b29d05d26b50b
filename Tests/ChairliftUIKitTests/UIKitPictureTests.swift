// Only the stand-in can turn the phone, or be drawn.
#if os(Linux)
import Chairlift
import ChairliftTesting
import ChairliftUIKit
import TestSupport
import Testing

@testable import ChairliftExamples
@testable import ChairliftUIKitExamples

/// Shows each example in each pose, and checks its frames. If `CHAIRLIFT_PICTURES` names a folder,
/// a sheet of drawings of each is saved there.
@MainActor
struct UIKitPictureTests {
  enum Pose: String, CaseIterable {
    case portrait, mirrored, largest, keyboard, landscape, cramped

    /// Where it goes on a sheet.
    var corner: String {
      let index = Self.allCases.firstIndex(of: self)!
      return index < 4 ? "\(index * 430), 0" : "\((index - 4) * 860), 900"
    }

    @MainActor func strike(_ window: UIWindow) {
      window.standInBecomePhone(isLandscape: self == .landscape || self == .cramped)
      window.traitOverrides.layoutDirection = self == .mirrored ? .rightToLeft : .leftToRight
      window.traitOverrides.preferredContentSizeCategory =
        self == .largest ? .accessibilityExtraExtraExtraLarge : .large
      window.standInKeyboardHeight = [.keyboard: 336, .cramped: 209][self] ?? 0
    }
  }

  let clock = TestClock()

  func tasks(_ name: String) -> UIViewController {
    let store = Store(Tasks(stopwatch: Stopwatch { 0 }), clock: clock)
    let title = "Buy a lift pass for the whole family before the prices go up"
    let draft = Draft(
      todo: Todo(id: "a", title: title, notes: "Six days.", due: "2027-01-03", priority: .high),
      listID: "inbox")
    store.send(.change(.save(draft)))
    store.send(
      .change(.save(Draft(todo: Todo(id: "b", title: "Wax", isDone: true), listID: "inbox"))))
    let notices = Notices(
      store: store, file: SavedTasks.file(at: URL(filePath: "/none/a"), clock: clock))
    let editor = Store(draft) { (draft: inout Draft, new: Draft) in draft = new }
    return CollectionListController(
      name == "tasks"
        ? listsScreen(store, notices: notices)
        : name == "task"
          ? detailScreen(store, id: "a", notices: notices) : editorScreen(store, editor: editor))
  }

  func controller(_ name: String) async -> UIViewController {
    func search(_: String, _: PageAddress) -> RepoPages.Page {
      let names = ["apple/swift", "a-long-organisation/a-repository-with-a-very-long-name", "x/y"]
      let repos = (0..<30).map {
        Repo(
          id: $0, fullName: names[$0 % 3], stars: 68_000 >> $0,
          language: $0 % 4 < 3 ? "Swift" : nil,
          description: String(repeating: "Some words about it. ", count: $0 % 5 * 2 + 1))
      }
      return RepoPages.Page(repos, next: nil)
    }
    let example: Example
    switch name {
    case "menu": return ExampleMenu()
    case "pistes": return PistesController()
    case "checks": return ChecksController()
    case "tasks", "task", "editor": return tasks(name)
    case "counter": example = .counter(clock: clock)
    case "emoji": example = .emoji()
    case "characters":
      example = .characters(query: "", pageSize: 100, clock: clock)
      await clock.advance(by: .seconds(1))
      await example.settled()
    case "dashboard": example = .dashboard(clock: clock)
    case "search": example = .search(search, query: "swift", clock: clock)
    case "chat": example = .chat(clock: clock)
    case "settings": example = .settings(clock: clock)
    default: example = .feed(clock: clock)
    }
    return CollectionListController(example.screen)
  }

  @Test(arguments: [
    "menu", "pistes", "checks", "counter", "emoji", "characters", "dashboard", "search", "chat",
    "settings", "feed", "tasks", "task", "editor",
  ])
  func everyExampleFitsInEveryPose(name: String) async throws {
    let window = TestWindow.make()
    window.rootViewController = await controller(name)
    var sheet = ""
    for pose in Pose.allCases {
      pose.strike(window)
      if pose == .keyboard {
        let field: UIView? = window.all(UITextView.self).first ?? window.all(UITextField.self).first
        field?.becomeFirstResponder()
        let text = "A message that is a good deal longer than the room that there is for it."
        if ["chat", "settings", "checks"].contains(name) {
          (field as? any UITextInput)?.insertText(text)
        }
      }
      for _ in 0..<3 {
        window.layoutIfNeeded()
        await clock.advance(by: .seconds(1))
      }
      #expect(window.layoutFaults == [], "\(pose)")
      let (safe, texts) = (window.safeAreaInsets, window.all(UILabel.self))
      let strays = texts.filter {
        !$0.allText.hasPrefix("Story") && !$0.frame.isEmpty
          && ($0.place.minX < safe.left || $0.place.maxX > window.bounds.width - safe.right)
      }
      #expect(!texts.isEmpty && strays.map(\.allText) == [], "\(pose)")
      let picture = window.standInPicture(titled: "\(name), \(pose)")
      sheet += "<g transform='translate(\(pose.corner))'>\(picture)</g>"
    }
    guard let folder = ProcessInfo.processInfo.environment["CHAIRLIFT_PICTURES"] else { return }
    try """
    <svg xmlns="http://www.w3.org/2000/svg" width="1712" height="1333">
    <rect width="100%" height="100%" fill="gray"/>\(sheet)</svg>
    """.write(toFile: "\(folder)/\(name).svg", atomically: false, encoding: .utf8)
  }
}
#endif
