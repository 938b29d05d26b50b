// Only the stand-in can fake the gestures.
#if os(Linux)
import Chairlift
import ChairliftTesting
import ChairliftUIKit
import TestSupport
import Testing

@MainActor
struct UIKitMixedWalkTests {
  /// It holds the view and not the list, which belongs to the app.
  final class Host: WalkedHost {
    let window = TestWindow.make()
    let view: any StandInGestures
    let clock: TestClock
    var resizes = 0
    var drags = 0

    init(_ kind: ViewKind, _ app: MixedApp, clock: TestClock) {
      self.clock = clock
      if kind == .table {
        let table = UITableView(frame: Rig.frame, style: .plain)
        (view, app.list) = (table, TableList(table, screen: app.screen, clock: clock))
      } else {
        let grid = UICollectionView(
          frame: Rig.frame, collectionViewLayout: UICollectionViewFlowLayout())
        (view, app.list) = (grid, CollectionList(grid, screen: app.screen, clock: clock))
      }
      isShown = true
    }

    var visible: [(text: String, top: Double)] {
      let (grid, table) = (view as? UICollectionView, view as? UITableView)
      let paths = grid?.indexPathsForVisibleItems ?? table?.indexPathsForVisibleRows ?? []
      let area = (
        view.bounds.minY + view.adjustedContentInset.top,
        view.bounds.maxY - view.adjustedContentInset.bottom
      )
      return paths.sorted().compactMap { grid?.cellForItem(at: $0) ?? table?.cellForRow(at: $0) }
        .filter { $0.frame.maxY > area.0 && $0.frame.minY < area.1 }
        .map { ($0.allText, Double($0.frame.minY - area.0)) }
    }

    var isShown: Bool {
      get { view.window != nil }
      set { if newValue { window.addSubview(view) } else { view.removeFromSuperview() } }
    }

    var field: UITextField { window.all(UITextField.self).filter { $0.placeholder == "Card" }[0] }
    var fieldText: String { field.text ?? "" }

    func endEditing() {
      window.endEditing(true)
      window.standInKeyboardHeight = 0
    }

    /// The first flick aims at estimated heights, so it may stop short of an end or go past it.
    func scroll(rows: Int) {
      for distance in [rows, abs(rows) > 1000 ? rows : 0] {
        view.standInFlick(to: view.contentOffset.y + CGFloat(distance) * 37)
      }
    }

    func scrollCarousel(inSection section: Int, to item: Int) {
      (view as? UICollectionView)?.scrollToItem(
        at: IndexPath(item: item, section: section), at: .centeredHorizontally, animated: false)
    }

    func resize(isWide: Bool) {
      window.standInBecomePhone(isLandscape: isWide)
      view.frame = window.frame
      // Every other resize is also a change of direction and text size.
      resizes += 1
      window.traitOverrides.layoutDirection = resizes % 4 == 1 ? .rightToLeft : .leftToRight
      window.traitOverrides.preferredContentSizeCategory =
        resizes % 4 == 3 ? .extraExtraLarge : .large
    }

    func type(_ keys: [String], caretFromEnd: Int) async throws {
      field.becomeFirstResponder()
      window.standInKeyboardHeight = window.frame.height * 0.4
      let caret = try #require(field.position(from: field.endOfDocument, offset: -caretFromEnd))
      field.selectedTextRange = field.textRange(from: caret, to: caret)
      for key in keys {
        field.insertText(key)
        await wait(.zero)
      }
    }

    func composeAndSend(_ text: String) async {
      field.becomeFirstResponder()
      field.setMarkedText(text, selectedRange: NSRange())
      await wait(.zero)
      window.all(UIButton.self)[0].sendActions(for: .touchUpInside)
      await wait(.zero)
    }

    func drag(_ text: String, at path: RowPath, to item: Int, meanwhile: () -> Void) async throws {
      let source = IndexPath(item: path.item, section: path.section)
      drags += 1
      try #require(
        drags % 2 == 0 ? view.standInGrabHandle(at: source) : view.standInBeginDrag(at: source))
      meanwhile()
      await wait(.zero)
      view.standInDrop(at: IndexPath(item: item, section: path.section))
    }

    func wait(_ duration: Duration) async {
      await clock.advance(by: duration)
      window.layoutIfNeeded()
      await clock.advance()
    }
  }

  @Test(arguments: ViewKind.allCases, seeds(0..<4)) func thePlaceHoldsAndTheOwnerIsFreed(
    kind: ViewKind, seed: Int
  ) async throws {
    let clock = TestClock()
    let walk = MixedWalk(seed: seed, hasShelf: kind == .collection, clock: clock) {
      Host(kind, $0, clock: clock)
    }
    try await walk.run(steps: 60)
  }
}
#endif
