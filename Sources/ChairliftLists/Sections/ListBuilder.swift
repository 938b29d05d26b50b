/// The sections and options of a list, as a ``ListBuilder`` collects them.
public typealias ListContent = MarkThisWithListBuilder

/// The type behind ``ListContent``, which is the name to write.
///
/// Swift does not carry `@ListBuilder` over to an override. The errors that follow quote this
/// type's name, so the name says what to do.
@MainActor
public struct MarkThisWithListBuilder {
  @usableFromInline
  enum Storage {
    /// It spares each turn of a loop an array.
    case lone(ListSection)
    indirect case several([ListSection], [ListOption])
  }

  @usableFromInline let storage: Storage

  @inlinable
  init(_ section: ListSection) {
    storage = .lone(section)
  }

  init(sections: [ListSection] = [], options: [ListOption] = []) {
    storage = .several(sections, options)
  }

  var sections: [ListSection] {
    switch storage {
    case .lone(let section): [section]
    case .several(let sections, _): sections
    }
  }

  /// Nil if no option says.
  package var appearance: ListAppearance? { settings.appearance }
  package var onCloseAttempt: (() -> Void)? { settings.frame.onCloseAttempt }

  var settings: ListSettings {
    var settings = ListSettings()
    if case .several(_, let options) = storage { for option in options { option.apply(&settings) } }
    return settings
  }
}

/// Builds a list from sections and options, with `if`, `switch` and `for`.
///
/// What it reads is tracked: when any of that changes, it runs again. It must not write state.
@MainActor
@resultBuilder
public enum ListBuilder {
  /// Accepts a section.
  @inlinable
  public static func buildExpression(_ section: ListSection) -> ListContent {
    ListContent(section)
  }

  /// Accepts an array of sections.
  public static func buildExpression(_ sections: [ListSection]) -> ListContent {
    ListContent(sections: sections)
  }

  /// Accepts an option.
  public static func buildExpression(_ option: ListOption) -> ListContent {
    ListContent(options: [option])
  }

  /// Accepts content that was built elsewhere.
  public static func buildExpression(_ content: ListContent) -> ListContent { content }

  /// Unavailable. Put a row in a ``ListSection``.
  @available(
    *, unavailable,
    message: "put rows in a ListSection(id:) { … }, or show one with Screen(_:showing:)"
  )
  public static func buildExpression(_ row: some Component) -> ListContent { ListContent() }

  /// Unavailable. Put ``Rows`` in a ``ListSection``.
  @available(*, unavailable, message: "put Rows in a ListSection(id:) { … }")
  public static func buildExpression<Item, ID>(_ rows: Rows<Item, ID>) -> ListContent {
    ListContent()
  }

  /// Joins statements.
  @inlinable
  public static func buildBlock(_ contents: ListContent...) -> ListContent {
    contents.count == 1 ? contents[0] : buildArray(contents)
  }

  /// Supports `if`.
  public static func buildOptional(_ content: ListContent?) -> ListContent {
    content ?? ListContent()
  }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first content: ListContent) -> ListContent { content }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(second content: ListContent) -> ListContent { content }

  /// Supports `for`.
  public static func buildArray(_ contents: [ListContent]) -> ListContent {
    var (sections, options): ([ListSection], [ListOption]) = ([], [])
    sections.reserveCapacity(contents.count)
    for content in contents {
      switch content.storage {
      case .lone(let section): sections.append(section)
      case .several(let more, let theirs):
        sections += more
        options += theirs
      }
    }
    return ListContent(sections: sections, options: options)
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ content: ListContent) -> ListContent { content }
}
