#if os(iOS) || os(Linux)
import Chairlift
import TestSupport
import Testing

@testable import ChairliftUIKit

@MainActor
struct UIKitRandomWalkTests {
  /// What a cell should say, from a driver of its own.
  func text(of node: Node) -> String {
    switch node.kind {
    case .text(let text): text
    case .control(let field): "> \(field.text ?? "")"
    case .native(let native): text(of: native.fallback)
    default: node.children.map(text).joined()
    }
  }

  @Test(arguments: ViewKind.allCases, seeds(0..<4)) func cellsAlwaysEqualAFreshRender(
    kind: ViewKind, seed: Int
  ) async {
    let app = WalkApp(seed: seed) { version, text in
      let cell = version % 2 == 0 ? kind.cell(text) : Cell(view: UILabel()) { $0.text = text }
      return cell.fallback { Element.text(text) }.reconfigure(when: text)
    }
    // A table reports the walk's grids.
    _ = await reports {
      let rig = Rig(kind, app.screen())
      for step in 0..<120 {
        await act(on: rig, app)
        guard app.random.chance(60), rig.isShown else { continue }
        await rig.settle()
        let fresh = Rig(kind, app.screen(), isShown: false).list.host.driver
        let expected = rig.visiblePaths.map { text(of: fresh.row(at: .row($0.rowPath)).node) }
        let headers = Set(rig.visiblePaths.map(\.section)).allSatisfy { section in
          rig.header(section).map {
            $0.allText == text(of: fresh.row(at: .header(section: section)).node)
          } ?? true
        }
        guard rig.counts == fresh.sections.map(\.count), rig.shownTexts == expected, headers else {
          Issue.record("step \(step): \(rig.shownTexts) should be \(expected)")
          return
        }
        #expect(rig.window.layoutFaults == [], "step \(step)")
      }
    }
  }

  func act(on rig: Rig, _ app: WalkApp) async {
    switch app.random.below(13) {
    case 0...3: for _ in 0...app.random.below(3) { app.changeState() }
    case 4: app.changeSource()
    case 5 where rig.isShown:
      let limit = max(1, Int(rig.view.contentSize.height - rig.view.bounds.height))
      rig.view.contentOffset.y = app.random.chance(40) ? 0 : CGFloat(app.random.below(limit))
    case 6 where rig.isShown:
      let field = rig.window.all(UITextField.self).first
      field?.becomeFirstResponder()
      field?.text = String(repeating: "x", count: app.random.below(6))
      field?.insertText("y")
    case 7: rig.isShown = app.random.chance(70)
    case 8 where rig.isShown:
      #if os(Linux)
      let paths = rig.visiblePaths
      guard !paths.isEmpty, rig.gestures.standInBeginDrag(at: paths[app.random.below(paths.count)])
      else { break }
      app.changeState()
      await rig.settle()
      rig.gestures.standInDrop(at: paths[app.random.below(paths.count)])
      rig.list.flush()
      await rig.settle()
      #endif
    #if os(Linux)
    case 9:
      let window = rig.window
      window.standInBecomePhone(isLandscape: app.random.chance(40))
      window.traitOverrides.layoutDirection = app.random.chance(30) ? .rightToLeft : .leftToRight
      window.traitOverrides.preferredContentSizeCategory =
        app.random.chance(30) ? .accessibilityExtraExtraExtraLarge : .large
      rig.view.frame = window.bounds
    case 10: rig.window.standInKeyboardHeight = CGFloat(app.random.below(3)) * 100
    case 11 where rig.isShown:
      guard let menu = rig.visiblePaths.first.flatMap(rig.gestures.standInOpenMenu) else {
        break
      }
      app.changeState()
      await rig.settle()
      await menu.close()
    #endif
    default: rig.window.endEditing(true)
    }
    rig.list.flush()
  }
}
#endif
