// Only the stand-in can fake a gesture.
#if os(Linux)
import Chairlift
import TestSupport
import Testing

@testable import ChairliftUIKit

@MainActor
struct UIKitUser: HostUser {
  let rig: Rig

  var rows: [String] { rig.visiblePaths.compactMap { rig.cell($0.section, $0.item) }.map(spelling) }
  var focusedField: String? { controls.first(where: \.isFirstResponder)?.accessibilityLabel }

  func settle() async { await rig.settle() }

  func use(_ control: String) async throws {
    let place = try #require(controls.first { name(of: $0) == control && rig.isInSight($0) }).place
    let touched = rig.window.hitTest(CGPoint(x: place.midX, y: place.midY), with: nil)
    if let toggle = touched as? UISwitch {
      toggle.isOn.toggle()
      toggle.sendActions(for: .valueChanged)
    }
    (touched as? UIButton)?.sendActions(for: .touchUpInside)
    ([touched] + [touched?.superview]).compactMap { $0 as? any TextEntry }.first?
      .becomeFirstResponder()
    await settle()
  }

  func type(_ text: String) async throws {
    for character in text {
      let view = try #require(controls.first { $0.isFirstResponder })
      if character == "\n", let field = view as? UITextField {
        field.sendActions(for: .primaryActionTriggered)
      } else {
        (view as? any StandInTextInput)?.insertText(String(character))
      }
      await settle()
    }
  }

  func select(_ row: String) async throws {
    rig.gestures.standInTap(at: try path(of: row))
    await settle()
  }

  func choose(_ command: String, on row: String) async throws {
    let path = try path(of: row)
    let swipes = [false, true].flatMap { rig.gestures.standInSwipeActions(at: path, isLeading: $0) }
    if let action = swipes.first(where: { $0.title == command }) {
      action.handler(action, rig.view) { _ in }
    } else {
      await rig.gestures.standInOpenMenu(at: path)?.close(choosing: command)
    }
    await settle()
  }

  func move(_ row: String, onto next: String) async throws {
    let origin = try path(of: row)
    try #require(rig.gestures.standInBeginDrag(at: origin))
    rig.gestures.standInDrop(at: try path(of: next))
    await settle()
  }

  func refresh() {
    rig.view.refreshControl?.beginRefreshing()
    rig.view.refreshControl?.sendActions(for: .valueChanged)
  }

  /// The red control opens the trailing actions, whose first destructive one is then tapped.
  func delete(_ row: String) async throws {
    try #require(marks(of: row).contains("delete"))
    try await choose("Delete", on: row)
  }

  func pick(_ option: String, from picker: String) async throws {
    try #require((control(picker) as? UIButton)?.standInChoose(option) == true)
    await settle()
  }

  func step(_ name: String, isUp: Bool) async throws {
    let view = try control(name)
    (view as? UIStepper)?.standInPress(isUp ? 1 : -1)
    if let slider = view as? UISlider {
      slider.standInSlide(to: slider.value + (isUp ? 0.45 : -0.45))
    }
    await settle()
  }

  func chooseFromIndex(_ title: String) async {
    rig.gestures.standInTapIndex(title)
    await settle()
  }

  func marks(of row: String) throws -> Set<String> {
    let cell = try #require(try cell(row) as? any StandInAccessoryCell)
    let table = cell as? UITableViewCell
    let strip = table?.isEditing == true ? table?.editingAccessoryView : table?.accessoryView
    let drawn = (strip?.subviews ?? []).compactMap {
      ($0 as? UILabel)?.text ?? ($0 as? UIImageView)?.image?.standInSymbolName
    }
    let names = ["reorder": "handle", "chevron.forward": "disclosure"]
    let all =
      cell.standInAccessories.map(\.standInName) + drawn + (cell.isSelected ? ["selected"] : [])
    return Set(all.map { names[$0] ?? $0 }).subtracting(["multiselect"])
  }

  func value(of name: String) throws -> String {
    let view = try control(name)
    if let slider = view as? UISlider { return "\(Int(slider.value * 100))" }
    return try (view as? UIButton)?.configuration?.title ?? cell(name).all(UILabel.self)[1].text
      ?? ""
  }

  func showsPicture(in row: String) throws -> Bool {
    try cell(row).all(ImageView.self).first?.image != nil
  }

  func controlsInOrder() -> [String] {
    controls.filter { ($0 as? UIControl)?.isEnabled != false }
      .sorted { ($0.place.minY, $0.place.minX) < ($1.place.minY, $1.place.minX) }.compactMap(name)
  }

  func place(of start: String) throws -> (x: Double, lines: Int) {
    let label = try #require(rig.view.all(UILabel.self).first { $0.text?.hasPrefix(start) == true })
    return (label.place.minX, Int((label.frame.height / label.font.linePitch).rounded()))
  }

  private var controls: [UIView] {
    rig.window.viewsInsideOut.filter {
      $0 is any PieceView && ($0 is UIControl || $0 is UITextView)
    }
  }

  private func control(_ name: String) throws -> UIView {
    try #require(cell(name).all(UIControl.self).first)
  }

  private func cell(_ row: String) throws -> UIView {
    let path = try path(of: row)
    return try #require(rig.cell(path.section, path.item))
  }

  private func name(of control: UIView) -> String? {
    (control as? UIButton)?.configuration?.title ?? control.accessibilityLabel
  }

  private func spelling(of cell: UIView) -> String {
    if let field = cell.all(UITextField.self).first, field.isSecureTextEntry {
      let labels = cell.all(UILabel.self).compactMap(\.text).map { $0 + " " }
      return labels.joined() + "> " + (field.text ?? "").map { _ in "•" }
    }
    return cell.all(UISwitch.self).map { $0.isOn ? "[x] " : "[ ] " }.joined() + cell.allText
  }

  private func path(of row: String) throws -> IndexPath {
    try #require(
      rig.visiblePaths.first {
        rig.cell($0.section, $0.item)?.allText.split(separator: " ").contains(row[...]) == true
      })
  }
}

extension Rig {
  /// A cell that waits to be reused keeps its controls.
  fileprivate func isInSight(_ control: UIView) -> Bool {
    sequence(first: control, next: \.superview).allSatisfy { !$0.isHidden }
  }
}

extension UIKitScenarioTests {
  @Test(arguments: HostScenario.allCases, ViewKind.allCases)
  func theSharedSuite(scenario: HostScenario, kind: ViewKind) async throws {
    let (screen, play) = scenario.script
    let rig = Rig(kind, screen)
    await rig.settle()
    try await play(UIKitUser(rig: rig))
  }

  @Test(arguments: seeds(0..<3), ViewKind.allCases) func theFormWalk(seed: Int, kind: ViewKind)
    async throws
  {
    let walk = FormWalk(seed: seed, canRegroup: kind == .collection) { section in
      guard kind == .collection else { return section }
      return section.compositionalLayout { _ in
        let size = NSCollectionLayoutSize(
          widthDimension: .fractionalWidth(1), heightDimension: .absolute(60))
        return NSCollectionLayoutSection(
          group: .horizontal(layoutSize: size, repeatingSubitem: .init(layoutSize: size), count: 1))
      }
    }
    let rig = Rig(kind, walk.screen, isShown: false)
    // A reused cell may hear of its new row before the end of its old one.
    var displays: [UIView: Int] = [:]
    rig.list.cellEvents.willDisplay = { cell, _ in displays[cell, default: 0] += 1 }
    rig.list.cellEvents.didEndDisplaying = { displays[$0, default: 0] -= 1 }
    rig.isShown = true
    await rig.settle()
    try await walk.run(steps: 60, as: UIKitUser(rig: rig))
    let cells = rig.visiblePaths.compactMap { rig.cell($0.section, $0.item) }
    #expect(cells.allSatisfy { displays[$0] == 1 } && displays.values.reduce(0, +) == cells.count)
  }
}
#endif
