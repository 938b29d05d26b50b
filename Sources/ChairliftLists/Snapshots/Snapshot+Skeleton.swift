extension Snapshot {
  /// Up to this many rows, it is cheaper to copy their ids than to find out who else holds them.
  private static let smallGroup: Int = 1000

  /// The same structure, to diff against, with none of the app's closures.
  ///
  /// Items that the builder made may hold closures too, so only their ids are kept. A large
  /// collection is kept whole if the app holds it anyway, which `rebuilt` shows by having it again.
  func skeleton(keepsItems: Bool, rebuilt: () -> Snapshot) -> Snapshot {
    var again: Snapshot?
    func isHeldByApp(_ group: any RowGroup, section: Int, part: Int) -> Bool {
      guard group.count > Self.smallGroup else { return false }
      again = again ?? rebuilt()
      let other = again?.sections.dropFirst(section).first?.rows.parts.dropFirst(part).first
      return other.map { group.sharesItems(with: $0.group) } ?? false
    }

    var skeleton = Snapshot()
    skeleton.isSkeleton = true
    skeleton.settings.bars = settings.bars.mapValues { _ in { .empty } }
    skeleton.settings.frame = settings.frame.withoutClosures
    skeleton.settings.isChat = settings.isChat
    skeleton.settings.isEditing = settings.isEditing
    skeleton.settings.appearance = settings.appearance
    skeleton.sections = sections.enumerated().map { index, section in
      let parts = section.rows.parts.enumerated().map { offset, part in
        let keepsItems = keepsItems || isHeldByApp(part.group, section: index, part: offset)
        return (part.builderPath, part.group.skeleton(keepsItems: keepsItems))
      }
      var bare = ListSection(id: section.erasedID, rows: RowIndex(parts))
      bare.look.style = section.style
      bare.look.header = section.look.header.map { _ in { .empty } }
      bare.look.footer = section.look.footer.map { _ in { .empty } }
      bare.details = ListSection.Details(
        moveHandler: section.details.moveHandler, hostLayout: section.hostLayout.map { _ in () },
        isFixture: section.details.isFixture)
      bare.details.moveHandler?.run = { _ in }
      return bare
    }
    return skeleton
  }
}
