import ChairliftDiagnostics

extension ListSection {
  /// Adds a header with a title above the rows.
  ///
  /// - Parameters:
  ///   - title: The header's text.
  ///   - isSticky: Whether it stays at the top while its section is on screen.
  public func header(_ title: String, isSticky: Bool = false) -> ListSection {
    header(isSticky: isSticky) { Element.text(title).textStyle(.headline) }
  }

  /// Adds a header above the rows.
  ///
  /// - Parameters:
  ///   - height: Its height in points, or nil to let it size itself.
  ///   - isSticky: Whether it stays at the top while its section is on screen.
  ///   - content: Builds what it shows.
  public func header(
    height: Double? = nil, isSticky: Bool = false,
    @ElementBuilder _ content: @escaping () -> Element
  ) -> ListSection {
    changing {
      $0.look.header = content
      $0.look.style.hasHeader = true
      $0.look.style.headerHeight = height?.asLength
      $0.look.style.hasStickyHeader = isSticky
    }
  }

  /// Adds a note below the rows.
  public func footer(_ text: String) -> ListSection {
    footer { Element.text(text).textStyle(.caption).color(.secondary) }
  }

  /// Adds a footer below the rows.
  ///
  /// - Parameters:
  ///   - height: Its height in points, or nil to let it size itself.
  ///   - content: Builds what it shows.
  public func footer(height: Double? = nil, @ElementBuilder _ content: @escaping () -> Element)
    -> ListSection
  {
    changing {
      $0.look.footer = content
      $0.look.style.hasFooter = true
      $0.look.style.footerHeight = height?.asLength
    }
  }

  /// Shows one full-width row in place of the section's rows while there are none.
  public func emptyState(@ElementBuilder _ content: @escaping () -> Element) -> ListSection {
    guard !style.showsEmptyState else { return self }
    return changing {
      $0.details.emptyContent = content
      $0.updateEmptyState()
    }
  }

  /// Shows the empty state if there are no other rows, and takes it away if there are.
  mutating func updateEmptyState() {
    guard let content = details.emptyContent else { return }
    if style.showsEmptyState { rows = rows.removingPlaceholder() }
    look.style.showsEmptyState = count == 0
    if count == 0 { rows = rows.appendingPlaceholder(LazyComponent(content: content)) }
  }

  /// Lays the rows out as a list, which is the default, a grid or a carousel.
  public func layout(_ layout: SectionLayout) -> ListSection {
    changing { $0.look.style.requestedLayout = layout }
  }

  /// Adds space around the rows, inside the header and footer.
  public func insets(_ insets: Insets) -> ListSection {
    changing { $0.look.style.insets = insets.asLengths }
  }

  /// Sets the space between the section's rows, in points.
  ///
  /// - Parameters:
  ///   - line: The vertical space between rows, or between the lines of a grid.
  ///   - item: The horizontal space between the items of a grid or a carousel.
  public func spacing(line: Double = 0, item: Double = 0) -> ListSection {
    changing {
      ($0.look.style.lineSpacing, $0.look.style.itemSpacing) = (line.asLength, item.asLength)
    }
  }

  /// Gives every row one height in points. Without it, rows size themselves.
  public func rowHeight(_ height: Double) -> ListSection {
    changing { $0.look.style.rowHeight = height.asLength }
  }

  /// Puts a colour behind the section. In an inset group, it is the colour of the rows.
  public func background(_ color: Element.Color?) -> ListSection {
    changing { $0.look.style.background = color }
  }

  /// Lists the section under `title` in the index at the side of the list, for as long as it has
  /// rows. With nil, it is not listed.
  public func indexTitle(_ title: String?) -> ListSection {
    changing { $0.look.style.indexTitle = title }
  }

  /// Shows or hides the lines between rows. By default, only an inset group has them.
  public func separators(_ areShown: Bool = true) -> ListSection {
    changing { $0.look.style.statedSeparators = areShown }
  }

  /// Runs `action` when the user scrolls near the end of the section.
  ///
  /// It runs again if the end is still near after a page arrives, even one that adds no rows.
  ///
  /// - Parameters:
  ///   - rows: How many rows from the end count as near.
  ///   - action: Usually asks for the next page.
  public func onNearEnd(within rows: Int = 5, _ action: @escaping () -> Void) -> ListSection {
    changing {
      $0.details.edgeHandlers.append(EdgeHandler(edge: .end, distance: rows, run: action))
    }
  }

  /// Runs `action` when the user scrolls near the start of the section.
  ///
  /// It runs again if the start is still near after a page arrives, even one that adds no rows.
  ///
  /// - Parameters:
  ///   - rows: How many rows from the start count as near.
  ///   - action: Usually asks for the previous page.
  public func onNearStart(within rows: Int = 5, _ action: @escaping () -> Void) -> ListSection {
    changing {
      $0.details.edgeHandlers.append(EdgeHandler(edge: .start, distance: rows, run: action))
    }
  }

  /// Lets the user drag the section's lazy rows, also to other sections that have this modifier and
  /// the same item type.
  ///
  /// If the state does not take up the move, the row goes back.
  ///
  /// - Parameters:
  ///   - type: The type of the rows' ids. Pass it where the closure does not say what that is.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - action: Gets each move that ends in this section. Apply it to your state.
  public func onMove<ID: Hashable>(
    of type: ID.Type = ID.self, fileID: StaticString = #fileID, line: Int = #line,
    _ action: @escaping (RowMove<ID>) -> Void
  ) -> ListSection {
    let site = CallSite(fileID, line)
    checkIDs(are: type, for: "onMove", at: site) { "Write `.onMove(of: \($0).self)`." }
    if rows.parts.contains(where: { $0.group is NestedRows }),
      rows.parts.allSatisfy({ $0.group.family == nil })
    {
      site.report(
        "The items of section \(id) each have several rows, so they cannot be dragged.",
        remedy: "While the user reorders them, show one row for each.")
    }
    return changing { $0.details.moveHandler = MoveHandler(action) }
  }

  /// Lets the user drag the section's lazy rows, unless `action` is nil.
  ///
  /// - Parameters:
  ///   - type: The type of the rows' ids. Pass it where the closure does not say what that is.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - action: Gets each move that ends in this section. Apply it to your state.
  @_disfavoredOverload
  public func onMove<ID: Hashable>(
    of type: ID.Type = ID.self, fileID: StaticString = #fileID, line: Int = #line,
    _ action: ((RowMove<ID>) -> Void)?
  ) -> ListSection {
    guard let action else { return self }
    return onMove(of: type, fileID: fileID, line: line, action)
  }

  /// Leaves the section as it is. It lets you write `onMove(nil)`, from which Swift could not tell
  /// the type of the ids.
  @_disfavoredOverload
  public func onMove(_ action: Never?) -> ListSection { self }

  /// Reports a modifier that was written for other ids than the lazy rows have.
  func checkIDs(
    are type: Any.Type, for modifier: String, at site: CallSite, remedy: (Any.Type) -> String
  ) {
    let idTypes = rows.parts.compactMap { $0.group.family?.idType }
    guard let actual = idTypes.first, !idTypes.contains(where: { $0 == type }) else { return }
    site.report(
      "`\(modifier)` expects ids of type \(type), but the rows of section \(id) have \(actual).",
      remedy: remedy(actual))
  }

  private func changing(_ change: (inout ListSection) -> Void) -> ListSection {
    var section = self
    change(&section)
    return section
  }
}
