import ChairliftSupport

/// A setting that applies to a whole list or its screen. Write it among the sections, in any order.
@MainActor
public struct ListOption {
  let apply: (inout ListSettings) -> Void

  /// Adds a row above all sections. Hosts see it as a section of its own.
  public static func header(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.header = content }
  }

  /// Adds a row below all sections. Hosts see it as a section of its own.
  public static func footer(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.footer = content }
  }

  /// Adds a bar that stays above the list while it scrolls, such as a row of filters.
  public static func topBar(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.bars[.topBar] = content }
  }

  /// Adds a bar that stays below the list, and above the keyboard, such as a message field.
  public static func bottomBar(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.bars[.bottomBar] = content }
  }

  /// Adds a row that is shown only while no section has any rows.
  public static func emptyState(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.emptyState = content }
  }

  /// Makes the list behave as a chat.
  ///
  /// It starts at the bottom, and follows new rows only while the user is there. Rows that arrive
  /// above never move what the user is reading, even at the very top.
  public static var chat: ListOption {
    ListOption { $0.isChat = true }
  }

  /// Turns edit mode on or off.
  ///
  /// A row with a destructive trailing swipe action then has a delete control, unless its section has
  /// a multiple selection. A row that can move has a handle. Such rows do not run `onSelect`.
  public static func editing(_ isEditing: Bool) -> ListOption {
    ListOption { $0.isEditing = isEditing }
  }

  /// Sets how the list's sections look.
  public static func appearance(_ appearance: ListAppearance) -> ListOption {
    ListOption { $0.appearance = appearance }
  }

  /// Turns the animation of updates on, which is the default, or off.
  public static func animated(_ isAnimated: Bool) -> ListOption {
    ListOption { $0.isAnimated = isAnimated }
  }

  /// Applies at most one update per `interval`, always ending on the newest state.
  public static func throttle(for interval: Duration) -> ListOption {
    ListOption { $0.throttle = interval.asWait }
  }

  /// Adds pull to refresh. The indicator shows until `action` returns.
  public static func onRefresh(_ action: @escaping @MainActor () async -> Void) -> ListOption {
    ListOption { $0.onRefresh = action }
  }

  /// Runs `action` when other rows come on screen, or the list reaches or leaves an end.
  public static func onScroll(_ action: @escaping (ListPosition) -> Void) -> ListOption {
    ListOption { $0.onScroll = action }
  }

  /// Runs `action` when the user scrolls near the end of the list.
  ///
  /// It runs again if the end is still near after a page arrives, even one that adds no rows.
  ///
  /// - Parameters:
  ///   - rows: How many rows from the end count as near. A carousel counts as one row.
  ///   - action: Usually asks for the next page.
  public static func onNearEnd(within rows: Int = 5, _ action: @escaping () -> Void) -> ListOption {
    ListOption { $0.edgeHandlers.append(EdgeHandler(edge: .end, distance: rows, run: action)) }
  }

  /// Runs `action` when the user scrolls near the start of the list.
  ///
  /// It runs again if the start is still near after a page arrives, even one that adds no rows.
  ///
  /// - Parameters:
  ///   - rows: How many rows from the start count as near. A carousel counts as one row.
  ///   - action: Usually asks for the previous page.
  public static func onNearStart(within rows: Int = 5, _ action: @escaping () -> Void) -> ListOption
  {
    ListOption { $0.edgeHandlers.append(EdgeHandler(edge: .start, distance: rows, run: action)) }
  }

  /// Tells the list how far your own paging has got.
  ///
  /// `onNearEnd` and `onNearStart` give up after several pages in a row that add no rows. They go
  /// on for as long as `cursor` keeps changing. You do not need this option with `Paging`.
  ///
  /// - Parameter cursor: Any value that changes with each page, such as the token for the next one.
  public static func pagingCursor(_ cursor: some Hashable) -> ListOption {
    ListOption { $0.pagingCursors.append(AnyHashable(cursor)) }
  }

  /// Scrolls when this option first appears, and again whenever `trigger` changes.
  ///
  /// The scroll comes after the update that asks for it. If the row is not there yet, the list
  /// scrolls when it arrives.
  ///
  /// - Parameters:
  ///   - destination: Where to scroll to.
  ///   - trigger: A value from your state. Change it to scroll again.
  ///   - fileID: With `line`, it tells this option from the list's other scrolls.
  ///   - line: See `fileID`.
  public static func scroll(
    to destination: ScrollDestination, when trigger: some Hashable,
    fileID: StaticString = #fileID, line: Int = #line
  ) -> ListOption {
    let key = ScrollRequest.Key(site: "\(fileID):\(line)", trigger: AnyHashable(trigger))
    return ListOption {
      $0.scrollRequests.append(ScrollRequest(key: key, destination: destination))
    }
  }
}
