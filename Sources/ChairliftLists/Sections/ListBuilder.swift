/// The sections and options of a list, as a ``ListBuilder`` collects them.
@MainActor
public struct ListContent {
  var sections: [ListSection] = []
  var options: [ListOption] = []
}

/// Builds a list from sections and options, with `if`, `switch` and `for`.
///
/// What it reads is tracked: when any of that changes, it runs again. It must not write state.
@MainActor
@resultBuilder
public enum ListBuilder {
  /// Accepts a section.
  public static func buildExpression(_ section: ListSection) -> ListContent {
    ListContent(sections: [section])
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

  /// Joins statements.
  public static func buildBlock(_ contents: ListContent...) -> ListContent { buildArray(contents) }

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
    guard contents.count != 1 else { return contents[0] }
    return ListContent(sections: contents.flatMap(\.sections), options: contents.flatMap(\.options))
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ content: ListContent) -> ListContent { content }
}
