#if os(Linux)
import Chairlift
import ChairliftUIKit
import ChairliftUIKitExamples
import TestSupport
import Testing

@MainActor
struct UIKitNavigationTests {
  let notes = NotesApp()

  func show(_ routes: Routes<NotesApp.Route> = [], idiom: UIUserInterfaceIdiom = .phone) async
    -> NavigationRig
  {
    notes.go { $0 = routes }
    return await NavigationRig(notes.navigator, idiom: idiom)
  }

  func sheets(_ routes: NotesApp.Route...) -> Routes<NotesApp.Route> {
    routes.reduce(into: []) { $0.present($1) }
  }

  func rig(
    _ routes: Box<Routes<Int>>, root: Screen = Screen("Root") {},
    @DestinationBuilder _ destination: @escaping (Int) -> RouteDestination
  ) async -> NavigationRig {
    await NavigationRig(
      Navigator(
        root: root, routes: { routes.value }, onClose: { routes.value.close($0) },
        destination: destination))
  }

  @Test(arguments: seeds(0..<8)) func theWalk(seed: Int) async throws {
    let walk = NavigationWalk(seed: seed)
    try await walk.run(
      rounds: 50, as: NavigationRig(walk.navigator, idiom: seed < 4 ? .phone : .pad))
  }

  @Test func aListThatSendsAsItAppearsDoesNotBringAPoppedScreenBack() async {
    let rig = await show([.note(1)])
    rig.stack.standInTapBack()
    await rig.settle()
    #expect(rig.titles == ["Notes 0"] && notes.reports == [[.note(1)]])
  }

  @Test func anAbandonedSwipeIsNotHeardAndNavigationGoesOn() async throws {
    let rig = await show([.note(1)])
    let swipe = try #require(rig.stack.standInBeginSwipeBack())
    notes.go { $0.push(.note(2)) }
    await rig.settle()
    #expect(rig.window.allText.contains("Open 1"))
    swipe.letGo(completing: false)
    await nextTurn()
    #expect(
      rig.titles == ["Notes 0", "Note 1", "Note 2"] && notes.reports.isEmpty && notes.events.isEmpty
    )
  }

  @Test(arguments: [true, false]) func twoScreensThatGoTogetherAreOneReport(byMenu: Bool) async {
    let rig = await show([.note(1), .note(2)])
    if byMenu {
      rig.stack.standInChooseFromBackMenu(rig.stack.viewControllers[0])
    } else {
      rig.stack.standInTapBack()
      rig.stack.standInBeginSwipeBack()?.letGo(completing: true)
    }
    await nextTurn()
    #expect(notes.reports == [[.note(1), .note(2)]] && notes.events == ["closed 2", "closed 1"])
  }

  @Test func aSwipedSheetIsNotDismissedAgain() async {
    let rig = await show(sheets(.note(1), .note(2)))
    #expect(rig.titles == ["Notes 0", "Note 1", "Note 2"])
    rig.stack.standInBeginSwipeDown()?.letGo(completing: true)
    await nextTurn()
    #expect(rig.titles == ["Notes 0", "Note 1"] && notes.reports == [[.note(2)]])
    #expect(rig.stack.standInDismissCalls + rig.root.standInDismissCalls == 0)
  }

  @Test func replacingTheUpperSheetLeavesTheLower() async {
    let rig = await show(sheets(.note(1), .note(2)))
    let lower = rig.layers[1]
    notes.go {
      $0.pop()
      $0.present(.note(3))
    }
    await nextTurn()
    #expect(
      rig.titles.suffix(2) == ["Note 1", "Note 3"] && rig.layers[1] === lower
        && notes.events == ["closed 2"])
  }

  @Test func aSheetWaitsForWhatOtherCodeHasPresented() async {
    let rig = await show()
    rig.setPresentationsRefused(true)
    notes.go { $0.present(.note(1)) }
    await rig.settle()
    #expect(rig.titles == ["Notes 0"])
    rig.setPresentationsRefused(false)
    await rig.settle()
    #expect(rig.titles == ["Notes 0", "Note 1"])
  }

  @Test(arguments: [NotesApp.Route.editor, .discard]) func otherCodesDismissIsNoticed(
    route: NotesApp.Route
  ) async {
    let rig = await show(sheets(route))
    rig.root.dismiss(animated: true)
    await nextTurn()
    #expect(notes.reports == [[route]])
  }

  @Test(arguments: [UIUserInterfaceIdiom.phone, .pad]) func aGuardedSheetAsksBeforeItCloses(
    idiom: UIUserInterfaceIdiom
  ) async throws {
    notes.store.send { $0.draft = "x" }
    let rig = await show(sheets(.editor), idiom: idiom)
    #expect(rig.stack.standInBeginSwipeDown() == nil)
    await nextTurn()
    #expect(rig.alert?.preferredStyle == (idiom == .phone ? .actionSheet : .alert))
    #expect(rig.alert?.actions.map(\.style) == [.destructive, .cancel])
    rig.alert?.standInChoose("Cancel")
    await nextTurn()
    rig.top.navigationItem.leftBarButtonItems?.first?.standInTap()
    await nextTurn()
    try #require(rig.alert).standInChoose("Discard")
    await nextTurn()
    #expect(rig.titles == ["Notes 0"] && notes.events == ["closed editor"])
  }

  @Test func aGuardedScreenHasABackButtonThatAsks() async {
    let rig = await show([.editor])
    #expect(rig.stack.standInHasBackButton)
    notes.store.send { $0.draft = "x" }
    await nextTurn()
    #expect(rig.stack.standInBeginSwipeBack() == nil)
    rig.top.navigationItem.leftBarButtonItems?.first?.standInTap()
    await nextTurn()
    #expect(rig.titles.last == "Discard?")
  }

  @Test(arguments: [true, false]) func aCoveredControllersGuardHoldsItsSheetAndAFallbacksDoesNot(
    isShown: Bool
  ) async {
    let (routes, attempts, hasChanges) = (Box(Routes<Int>()), Box(0), Box(false))
    let guarded = Screen("") {
      if hasChanges.value { ListOption.onCloseAttempt { attempts.value += 1 } }
    }
    routes.value.present(1)
    routes.value.push(2)
    let rig = await rig(routes) {
      if $0 == 2 {
        Screen("") {}
      } else if isShown {
        CollectionListController(guarded)
      } else {
        RouteDestination(UIViewController(), fallback: guarded)
      }
    }
    hasChanges.value = true
    rig.stack.standInBeginSwipeDown()?.letGo(completing: true)
    await nextTurn()
    #expect(attempts.value == (isShown ? 1 : 0) && routes.value.isEmpty != isShown)
  }

  @Test func aSheetsCloseButtonIsReported() async {
    let rig = await show(sheets(.editor))
    rig.top.navigationItem.leftBarButtonItems?.first?.standInTap()
    await nextTurn()
    #expect(notes.reports == [[.editor]] && rig.titles == ["Notes 0"])
  }

  @Test func aChoiceCanAskAnotherQuestion() async {
    let routes = Box(Routes<Int>())
    routes.value.present(1)
    let rig = await rig(routes) { number in
      Dialog("Q\(number)") { RowAction("Next") { routes.value.present(number + 1) } }
    }
    rig.alert?.standInChoose("Next")
    await nextTurn()
    #expect(rig.titles == ["Root", "Q2"] && routes.value.map(\.route) == [2])
  }

  @Test func aCoveredListRestsAndComesBackCurrentAtItsPlace() async throws {
    let (routes, first) = (Box(Routes<Int>()), Box(0))
    var builds = 0
    func rows() -> ListSection {
      builds += 1
      return numbers(first.value..<200)
    }
    let rig = await rig(routes, root: Screen("Root") { rows() }) { Screen("\($0)") {} }
    let list = try #require(rig.top as? CollectionListController)
    list.list.scroll(to: .row(100), animated: false)
    await rig.settle()
    let before = list.collectionView.indexPathsForVisibleItems.map(\.item).min()
    routes.value.push(1)
    await rig.settle()
    (builds, first.value) = (0, 10)
    await rig.settle()
    #expect(builds == 0)
    rig.stack.standInTapBack()
    await rig.settle()
    #expect(list.collectionView.indexPathsForVisibleItems.map { $0.item + 10 }.min() == before)
  }

  @Test func tabsFollowTheStateTapsAndSilentChanges() async throws {
    notes.go { $0.push(.note(1)) }
    let rig = await NavigationRig(notes.tabs)
    let tabs = try #require(rig.tabs)
    #expect(tabs.viewControllers?.map(\.tabBarItem.title) == ["Notes", "About"])
    tabs.standInTapTab(1)
    #expect(notes.store.state.tab == "About")
    await nextTurn()
    tabs.selectedIndex = 0
    await nextTurn()
    #expect(notes.store.state.tab == "Notes")
    tabs.standInTapTab(0)
    await nextTurn()
    #expect(notes.reports == [[.note(1)]])
  }

  @Test func anyControllerCanBeADestinationAndPushOthersByItself() async {
    let routes = Box<Routes<Int>>([1])
    func controller(_ title: String) -> UIViewController {
      let controller = UIViewController()
      controller.title = title
      return controller
    }
    let rig = await rig(routes) {
      if $0 == 3 {
        UINavigationController(rootViewController: controller("Own"))
      } else {
        controller("\($0)")
      }
    }
    rig.top.navigationController?.pushViewController(controller("Foreign"), animated: true)
    routes.value.push(2)
    routes.value.present(3)
    await rig.settle()
    #expect(rig.titles == ["Root", "1", "Foreign", "2", "Own"])
    rig.top.dismiss(animated: true)
    await nextTurn()
    #expect(routes.value == [1, 2])
    routes.value = []
    await nextTurn()
    #expect(rig.titles == ["Root"])
  }

  @Test func controllersThatUIKitWouldRaiseForAreReported() async {
    let (routes, shared) = (Box<Routes<Int>>([1, 1, 2]), UIViewController())
    var counts: [Int] = []
    let reports = await reports {
      let rig = await rig(routes) {
        if $0 == 1 {
          shared
        } else {
          UINavigationController(rootViewController: UIViewController())
        }
      }
      counts = [rig.titles.count, rig.layers.count]
    }
    #expect(reports.count == 2 && counts == [4, 2])
  }

  @Test func aSheetComesOverAnActiveSearchAndGoesWithItsNavigator() async throws {
    let routes = Box(Routes<Int>())
    let root = Screen("Root") { ListOption.searchField("Find", text: "") { _ in } }
    let rig = await rig(routes, root: root) { Screen("\($0)") {} }
    let search = try #require(rig.top.navigationItem.searchController)
    search.standInBegin(in: rig.top)
    routes.value.present(1)
    await nextTurn()
    #expect(rig.titles == ["Root", "1"])
    routes.value = [2]
    await nextTurn()
    #expect(rig.titles == ["Root", "2"] && search.isActive)

    let (host, window) = (UIViewController(), TestWindow.make())
    window.rootViewController = host
    notes.go { $0.present(.editor) }
    host.addChild(NavigatorController(notes.navigator))
    host.view.addSubview(host.children[0].view)
    await nextTurn()
    #expect(host.presentedViewController != nil)
    host.children[0].view.removeFromSuperview()
    host.children[0].removeFromParent()
    await nextTurn()
    #expect(host.presentedViewController == nil && notes.events == ["closed editor"])
  }

  @Test(arguments: [true, false]) func aPresentationThatUIKitPutsOffIsAwaited(isStillWanted: Bool)
    async
  {
    let (routes, share) = (Box(Routes<Int>()), UIViewController())
    (share.title, share.standInIsReady) = ("Share", false)
    routes.value.present(1)
    let rig = await rig(routes) { _ in RouteDestination(share, hasOwnBars: true) }
    if !isStillWanted { routes.value.pop() }
    await rig.settle()
    share.standInIsReady = true
    await rig.settle()
    #expect(rig.titles == (isStillWanted ? ["Root", "Share"] : ["Root"]))
  }

  @Test func aNavigatorThatLoadsInATransitionIsNotBlank() async throws {
    let (outer, inner) = (await show(), NotesApp())
    let holder = UIViewController()
    outer.stack.pushViewController(holder, animated: true)
    holder.addChild(NavigatorController(inner.navigator))
    holder.view.addSubview(holder.children[0].view)
    #expect(holder.transitionCoordinator != nil && holder.children[0].children.count == 1)
    await outer.settle()
  }

  @Test func aSearchFieldThatGoesDoesNotTakeASheetWithIt() async throws {
    let routes = Box(Routes<Int>())
    let root = Screen("Root") {
      if routes.value.count < 2 { ListOption.searchField("Find", text: "") { _ in } }
    }
    let rig = await rig(routes, root: root) { Screen("\($0)") {} }
    try #require(rig.top.navigationItem.searchController).standInBegin(in: rig.top)
    for number in [1, 2] {
      routes.value.present(number)
      await rig.settle()
    }
    #expect(rig.titles == ["Root", "1", "2"])
  }

  @Test func theExampleAppOpensAndClosesItsScreens() async throws {
    let window = TestWindow.make()
    window.rootViewController = ExampleMenu.app()
    await nextTurn()
    try #require(window.all(UITableView.self).first).standInTap(at: IndexPath(row: 0, section: 0))
    await nextTurn()
    #expect(window.allText.contains("Count: 0"))
    let stack = try #require(window.rootViewController?.children.first as? UINavigationController)
    weak let counter = stack.topViewController
    stack.standInTapBack()
    await nextTurn()
    #expect(counter == nil)
  }
}
#endif
