import ChairliftDiagnostics

/// A title and the sections under it. The same screen runs in every host.
@MainActor
public struct Screen {
  /// What the host shows in its title bar.
  public let title: String
  package let content: () -> ListContent
  package var site: CallSite

  /// Creates a screen. `content` runs again whenever anything that it reads changes.
  public init(
    _ title: String, fileID: StaticString = #fileID, line: Int = #line,
    @ListBuilder content: @escaping () -> ListContent
  ) {
    self.title = title
    self.content = content
    site = CallSite(fileID, line)
  }

  /// Creates a screen that shows one component on its own.
  public init<Content: Component>(
    _ title: String, showing component: @autoclosure @escaping () -> Content,
    fileID: StaticString = #fileID, line: Int = #line
  ) {
    self.init(title, fileID: fileID, line: line) { ListSection(id: 0) { component() } }
  }
}
