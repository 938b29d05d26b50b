/// A row with a title, an optional subtitle under it, and an accessory at its end.
public struct TitleRow: Component {
  /// The row's main line of text.
  public var title: String
  /// The smaller line under the title.
  public var subtitle: String?
  /// What stands at the trailing edge.
  public var accessory: Element

  /// Creates a row.
  ///
  /// - Parameters:
  ///   - title: The main line.
  ///   - subtitle: A smaller line under the title.
  ///   - accessory: Builds what stands at the trailing edge.
  public init(
    _ title: String, subtitle: String? = nil, @ElementBuilder accessory: () -> Element = { .empty }
  ) {
    self.title = title
    self.subtitle = subtitle
    self.accessory = accessory()
  }

  /// The title and subtitle, then the accessory.
  public var body: Element {
    .hStack {
      Element.vStack(spacing: 2) {
        Element.text(title)
        if let subtitle { Element.text(subtitle).textStyle(.caption).color(.secondary) }
      }
      Element.spacer
      accessory
    }
  }
}
