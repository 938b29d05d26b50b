/// A heading row that shows or hides the rows under it. Your state says whether it is open.
@MainActor
public struct Expandable {
  fileprivate let rows: SectionRows

  /// Creates a heading and the rows under it.
  ///
  /// - Parameters:
  ///   - title: The heading's main line.
  ///   - subtitle: A line under the title.
  ///   - isExpanded: Whether the rows are shown.
  ///   - onChange: Runs when the user taps the heading, with the value that `isExpanded` should
  ///     take.
  ///   - rows: Lists the rows. It runs only while they are shown.
  public init(
    _ title: String, subtitle: String? = nil, isExpanded: Bool,
    onChange: @escaping (Bool) -> Void, @RowsBuilder rows: () -> SectionRows
  ) {
    let heading = LazyComponent {
      TitleRow(title, subtitle: subtitle) {
        Element.image(
          .symbol(isExpanded ? "chevron.down" : "chevron.forward"),
          alternative: isExpanded ? "Expanded" : "Collapsed"
        )
        .color(.secondary)
      }
      .onSelect { onChange(!isExpanded) }
      .copy { $0.traits.append(.outsideSelection) }
    }
    self.rows = RowsBuilder.buildBlock(
      RowsBuilder.buildExpression(heading), RowsBuilder.buildOptional(isExpanded ? rows() : nil))
  }
}

extension RowsBuilder {
  /// Accepts an expandable group.
  public static func buildExpression(_ expandable: Expandable) -> SectionRows { expandable.rows }
}
