/// Keeps one view for each piece of a row, and works out their frames.
///
/// A piece is an element that needs a view: a text, an image, a control and the like. The title of
/// a toggle, picker, slider or stepper is a text piece of its own, and so is a stepper's number. A
/// box is a piece only if it has a background, and a stack only if it has an accessibility label or
/// identifier. A piece keeps its view while stacks and padding come and go around it.
@MainActor
public final class RowCanvas<Host: CanvasHost> {
  private struct Entry {
    let id: LayoutTree.Piece.ID
    /// As shown, without a native view, so that it holds none of the app's closures.
    let piece: LiveElement
    let view: Host.View
    let parts: Range<Int>
    var isPlaced: Bool

    var isLeaf: Bool { id.role == .content || id.role == .title || id.role == .value }
  }

  private weak var host: Host?
  private var entries: [Entry] = []
  private var viewsByPart: [Int: Host.View] = [:]
  private var parts: [LayoutPart] = LayoutTree(Node(kind: .group([]))).parts
  private var layout: RowLayout?
  /// What the views' frames were worked out for, unless they are out of date.
  private var placed: (setting: LayoutSetting, height: Double)?

  /// How many layouts it has worked out.
  package private(set) var layoutCount: Int = 0

  /// Creates an empty canvas, which holds its host weakly.
  public init(host: Host) {
    self.host = host
  }

  /// The pieces that the canvas shows, each with its view, in reading order.
  public var pieces: [(element: LiveElement, view: Host.View)] {
    entries.map { ($0.piece, $0.view) }
  }

  /// Adds, updates and removes views so that they show `element`. Returns whether they have to be
  /// laid out again.
  @discardableResult
  public func show(_ element: LiveElement) -> Bool {
    guard let host else { return false }
    let tree = LayoutTree(element.node, at: element.path)
    var unclaimed = Dictionary(uniqueKeysWithValues: entries.map { ($0.id, $0) })
    var (shown, changed) = ([Entry](), [Entry]())
    for piece in tree.pieces {
      var live = LiveElement(piece, controls: element.controls)
      let earlier =
        unclaimed[piece.id]?.piece.kind == live.kind ? unclaimed.removeValue(forKey: piece.id) : nil
      let view = earlier?.view ?? host.addView(for: live.kind, after: shown.last?.view)
      let isCurrent = earlier?.piece.isSameContent(as: live) ?? false
      if !isCurrent { host.show(live, in: view) }
      if live.kind == .native { live = live.withoutClosures }
      let entry = Entry(
        id: piece.id, piece: live, view: view, parts: piece.parts,
        isPlaced: earlier?.isPlaced ?? false)
      shown.append(entry)
      if !isCurrent { changed.append(entry) }
    }
    entries = shown
    viewsByPart = Dictionary(
      uniqueKeysWithValues: shown.filter(\.isLeaf).map { ($0.parts.lowerBound, $0.view) })
    for entry in unclaimed.values { host.remove(entry.view) }
    let isSame = tree.parts == parts && unclaimed.isEmpty && shown.allSatisfy(\.isPlaced)
    parts = tree.parts
    return discardLayout(unless: isSame && layoutHolds(for: changed))
  }

  /// Stops the controls from reporting to their row. Call it before the host is reused for another
  /// row.
  public func detach() {
    entries.first?.piece.controls.isDetached = true
  }

  /// Measures again the views that may have changed size by themselves. Returns whether the row has
  /// to be laid out again.
  ///
  /// - Parameter mayHaveChanged: Returns true for a view that should be measured.
  @discardableResult
  public func remeasure(where mayHaveChanged: (Host.View) -> Bool) -> Bool {
    let changed = entries.filter { mayHaveChanged($0.view) }
    return discardLayout(unless: changed.isEmpty || layoutHolds(for: changed))
  }

  /// Forgets every size, as after a change of font.
  public func invalidate() {
    (layout, placed) = (nil, nil)
  }

  /// The height that the row needs.
  public func height(in setting: LayoutSetting) -> Double { layout(in: setting).height }

  /// The width at which nothing in the row wraps.
  public func naturalWidth(in setting: LayoutSetting) -> Double {
    RowLayout.naturalWidth(of: parts, in: setting, measure: measure)
  }

  /// Gives each view its frame.
  ///
  /// - Parameters:
  ///   - setting: The row's width, margins and the like.
  ///   - height: The row's actual height, which may be more or less than it needs.
  public func place(in setting: LayoutSetting, height: Double) {
    let frames = layout(in: setting).frames(height: height)
    let due = entries
    placed = (setting, height)
    for index in entries.indices { entries[index].isPlaced = true }
    for entry in due {
      let frame = frames[entry.parts].reduce(frames[entry.parts.lowerBound]) { $0.union($1) }
      host?.place(entry.view, at: frame, isFirst: !entry.isPlaced)
    }
  }

  /// The layout that it holds.
  package var current: (setting: LayoutSetting, height: Double)? {
    layout.map { ($0.setting, $0.height) }
  }

  package func isPlaced(in setting: LayoutSetting, height: Double) -> Bool {
    placed.map { $0 == (setting, height) } ?? false
  }

  private var measure: RowLayout.Measure {
    { [weak host, viewsByPart] part, width in
      viewsByPart[part].flatMap { host?.measure($0, atWidth: width) }
        ?? LayoutSize(width: 0, height: 0)
    }
  }

  private func layout(in setting: LayoutSetting) -> RowLayout {
    if let layout, layout.setting == setting { return layout }
    let new = RowLayout(parts, in: setting, measure: measure)
    layout = new
    layoutCount += 1
    return new
  }

  private func layoutHolds(for changed: [Entry]) -> Bool {
    guard let layout, placed?.setting ?? layout.setting == layout.setting else { return false }
    return changed.allSatisfy {
      !$0.isLeaf || layout.holds(forLeaf: $0.parts.lowerBound, measure: measure)
    }
  }

  private func discardLayout(unless holds: Bool) -> Bool {
    if !holds { invalidate() }
    return !holds
  }
}

extension LiveElement {
  fileprivate init(_ piece: LayoutTree.Piece, controls: RowControls) {
    var node = piece.node
    if case .box(let box, _) = node.kind { node.kind = .box(box, Node(kind: .group([]))) }
    if piece.id.role == .caption { node.kind = .group([]) }
    self.init(node: node, path: piece.id.path, controls: controls)
    isSpokenElsewhere = piece.isCaptioned || piece.id.role == .title || piece.id.role == .value
  }

  fileprivate var withoutClosures: LiveElement {
    var bare = node
    bare.dropClosures()
    var element = LiveElement(node: bare, path: path, controls: controls)
    element.isSpokenElsewhere = isSpokenElsewhere
    return element
  }

  /// Never for a control or a native view, which may have changed by itself.
  fileprivate func isSameContent(as other: LiveElement) -> Bool {
    !node.isControl && kind != .native && node == other.node
      && isSpokenElsewhere == other.isSpokenElsewhere
  }
}
