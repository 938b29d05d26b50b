#if os(iOS) || os(Linux)
import Chairlift
import ChairliftUIKit
import ChairliftUIKitExamples
import TestSupport
import Testing

@MainActor
struct UIKitControllerTests {
  let window = TestWindow.make()

  func show(_ controller: UIViewController?) async {
    window.rootViewController = controller

    window.layoutIfNeeded()
    await nextTurn()
  }

  @Test func aSubclassChoosesItsTableStyle() {
    final class Grouped: TableListController {
      override var tableStyle: UITableView.Style { .insetGrouped }
    }
    #expect([TableListController(), Grouped()].map(\.tableView.style) == [.plain, .insetGrouped])
  }

  /// Every closure captures the controller strongly, as a careless user's would.
  final class Careless: UIViewController {
    let rows = Box([1])
    let collection = UICollectionView(
      frame: Rig.frame, collectionViewLayout: UICollectionViewFlowLayout())
    var list: CollectionList?

    func touch() {}

    override func viewDidLoad() {
      view.addSubview(collection)
      list = CollectionList(collection, owner: self) { screen in
        ListSection(id: 0) {
          Rows(screen.rows.value, itemID: \.self) { number in
            Cell(LabelCollectionCell.self) {
              $0.label.text = "\(number) of \(screen.rows.value.count)"
            }
            .onSelect(screen.touch).swipeActions([RowAction("Do", action: screen.touch)])
          }
          .rowHeight { _ in 40 + Double(screen.rows.value.count) }
          Element.button("Go", action: screen.touch)
          Element.textField("", text: "") { _ in screen.touch() }.onSubmit(screen.touch)
          Cell(view: UILabel()) { _ in screen.touch() }.fallback {
            Element.button("", action: screen.touch)
          }
        }
        .header { Element.toggle("T", isOn: true) { _ in screen.touch() } }
        .onNearEnd(screen.touch)
        ListOption.onRefresh { screen.touch() }
      }
    }
  }

  @Test(arguments: [true, false]) func closuresThatCaptureTheOwnerDoNotLeakIt(wasShown: Bool) async
  {
    weak var released: Careless?
    do {
      let controller = Careless()
      released = controller
      controller.loadViewIfNeeded()
      if wasShown { await show(controller) }
      controller.rows.value = [1, 2]
      await nextTurn()
      // A view that lays out with no window still gets real rows.
      controller.collection.layoutIfNeeded()
      #expect(controller.list?.cell(for: 2)?.allText == "2 of 2")
      await show(nil)
    }
    #if !os(Linux)
    // UIKit lets go of a controller when its autorelease pools drain.
    for _ in 0..<1000 where released != nil { await nextTurn() }
    #endif
    #expect(released == nil)
  }

  final class Counter: RenderingController, StoreBindable {
    let binder = StoreBinder<Store<Int, Int>>()
    var bound: [Int] = []
    var rendered: [Int?] = []

    func bind(_ store: Store<Int, Int>) -> [SubscriptionToken] {
      store.subscribe { [weak self] in self?.bound.append($0) }
    }

    override func render() { rendered.append(store?.state) }
  }

  @Test func aControllerBindsItsLatestStoreOnceItsViewLoadsAndRendersOncePerTurn() async {
    let controller = Counter()
    for start in [10, 20] { controller.store = Store(start) { $0 += $1 } }
    #expect(controller.bound.isEmpty)
    await show(controller)
    controller.store?.send(1)
    controller.store?.send(1)
    await nextTurn()
    controller.store = Store(50) { $0 += $1 }
    await nextTurn()
    #expect(controller.bound == [20, 21, 22, 50])
    #expect(controller.rendered == [20, 22, 50])
  }

  @Test func theListControllersShowAScreenAndFollowIt() async {
    let rows = Box([1])
    let screen = Screen("Title") { numbers(rows.value) }
    for controller in [CollectionListController(screen), TableListController(screen)] {
      await show(controller)
      rows.value = [rows.value[0] + 1]
      await nextTurn()
      window.layoutIfNeeded()
      #expect(controller.title == "Title")
      // The row that was replaced may still be fading out.
      let first = IndexPath(item: 0, section: 0)
      let collection = controller.view.all(UICollectionView.self).first
      let table = controller.view.all(UITableView.self).first
      let cell: UIView? = collection?.cellForItem(at: first) ?? table?.cellForRow(at: first)
      #expect(collection?.numberOfItems(inSection: 0) ?? table?.numberOfRows(inSection: 0) == 1)
      #expect(cell?.allText == "\(rows.value[0])")
    }
  }

  #if os(Linux)
  @Test func theExampleAppOpensItsClassicScreen() async throws {
    let menu = ExampleMenu()
    await show(UINavigationController(rootViewController: menu))
    menu.tableView.standInTap(at: IndexPath(row: 0, section: 1))
    await nextTurn()
    let pistes = try #require(window.all(UICollectionView.self).first)
    pistes.standInTap(at: IndexPath(item: 4, section: 0))
    await nextTurn()
    #expect(pistes.cellForItem(at: IndexPath(item: 0, section: 0))?.allText == "Piste 5\nRuns: 1")
  }
  #endif
}
#endif
