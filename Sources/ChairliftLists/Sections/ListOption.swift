import ChairliftSupport

/// Something that applies to a whole list. Write it among the sections, in any order.
@MainActor
public struct ListOption {
  let apply: (inout ListSettings) -> Void

  /// A row above all sections. Hosts see it as a section of its own.
  public static func header(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.header = content }
  }

  /// A row below all sections. Hosts see it as a section of its own.
  public static func footer(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.footer = content }
  }

  /// A bar that stays above the list while it scrolls, such as a search field.
  public static func topBar(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.bars[.topBar] = content }
  }

  /// A bar that stays below the list, and above the keyboard, such as a message field.
  public static func bottomBar(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.bars[.bottomBar] = content }
  }

  /// A row that is shown while no section has any.
  public static func emptyState(@ElementBuilder _ content: @escaping () -> Element) -> ListOption {
    ListOption { $0.emptyState = content }
  }

  /// Chat behaviour: start at the bottom, follow it only while the reader is there, and hold the
  /// reading position even at the very top.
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

  /// Runs when other rows come on screen, or the list reaches or leaves an end.
  public static func onScroll(_ action: @escaping (ListPosition) -> Void) -> ListOption {
    ListOption { $0.onScroll = action }
  }

  /// Runs when the user is within `rows` rows of the end of the list.
  ///
  /// A carousel counts as one row. It runs again if the end is still near after a page arrives, even
  /// one that adds no rows.
  public static func onNearEnd(within rows: Int = 5, _ action: @escaping () -> Void) -> ListOption {
    ListOption { $0.edgeHandlers.append(EdgeHandler(edge: .end, distance: rows, run: action)) }
  }

  /// Runs when the user is within `rows` rows of the start, like ``onNearEnd(within:_:)``.
  public static func onNearStart(within rows: Int = 5, _ action: @escaping () -> Void) -> ListOption
  {
    ListOption { $0.edgeHandlers.append(EdgeHandler(edge: .start, distance: rows, run: action)) }
  }

  /// Tells the list how far your own paging has got. While `cursor` changes, near-edge handlers go
  /// on through any number of pages that add no rows. `Paging` needs none.
  public static func pagingCursor(_ cursor: some Hashable) -> ListOption {
    ListOption { $0.pagingCursors.append(AnyHashable(cursor)) }
  }

  /// Scrolls when this option first appears and whenever `trigger` changes, after that update
  /// has landed. If the row is not there yet, it scrolls when the row arrives.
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
