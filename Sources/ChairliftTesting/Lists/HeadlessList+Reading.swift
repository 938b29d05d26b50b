import ChairliftLists
import ChairliftText

/// What `visibleText` does not say, or not plainly. Like it, these apply no pending update.
extension HeadlessList {
  /// The ids of the visible rows that are shown as selected, in order.
  public var selectedIDs: [AnyHashable] {
    host.frame.tiles.filter(\.row.marks.isSelected).compactMap(\.row.id)
  }

  /// The titles in the index.
  public var indexTitles: [String] { driver.indexTitles.map(\.title) }

  /// The selection, edit controls and accessories of a visible row.
  public func marks(of text: String) throws -> RowMarks {
    try row(showing: text) { _ in nil }.marks
  }

  /// The commands of a visible row's swipes and menu.
  public func actions(of text: String) throws -> [RowAction] {
    try row(showing: text) { _ in nil }.allActions
  }

  /// The first image in a visible row, or nil while that has not loaded.
  public func image(inRow text: String) throws -> Element.ImageSource? {
    let image = try row(showing: text) { $0.node.firstImage == nil ? "has no image" : nil }.node
      .firstImage
    return if case .image(let source, _) = image?.kind { source } else {
      image?.remoteImage?.loaded
    }
  }
}

extension Node {
  fileprivate var firstImage: Node? {
    alternative != nil ? self : contents.lazy.compactMap(\.firstImage).first
  }
}
