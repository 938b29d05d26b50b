import ChairliftLists
import ChairliftText

/// What `visibleText` does not say, or not plainly. Like it, these apply no pending update.
extension HeadlessList {
  /// The ids of the visible rows that are shown as selected, in order.
  public var selectedIDs: [AnyHashable] {
    host.frame.tiles.filter(\.row.marks.isSelected).compactMap(\.row.id)
  }

  /// The titles in the index at the side of the list.
  public var indexTitles: [String] { driver.indexTitles.map(\.title) }

  /// Returns the selection, edit controls and accessories of the visible row that shows this text.
  public func marks(of text: String) throws -> RowMarks {
    try row(showing: text) { _ in nil }.marks
  }

  /// Returns the swipe and menu commands of the visible row that shows this text.
  public func actions(of text: String) throws -> [RowAction] {
    try row(showing: text) { _ in nil }.allActions
  }

  /// Returns the first image in the visible row that shows this text, or nil while it has not
  /// loaded. It throws if the row has no image.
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
