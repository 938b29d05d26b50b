extension Component {
  /// Runs `action` when the user selects the row.
  public func onSelect(_ action: @escaping () -> Void) -> Element {
    adding(.handler(.select, action))
  }

  /// Runs `action` when the user selects the row. If `action` is nil, the row is left as it is.
  @_disfavoredOverload
  public func onSelect(_ action: (() -> Void)?) -> Element {
    action.map { adding(.handler(.select, $0)) } ?? body
  }

  /// Adds an arrow, a checkmark or a detail text at the row's trailing edge. A row can have several.
  public func accessory(_ accessory: RowAccessory?) -> Element {
    accessory.map { adding(.accessory($0)) } ?? body
  }

  /// Runs asynchronous work while the row is on screen.
  ///
  /// The work is cancelled when the row leaves the screen, and starts again when the row comes
  /// back.
  ///
  /// - Parameters:
  ///   - id: When this value changes, the work is cancelled and starts again.
  ///   - fileID: With `line`, it tells this task from the row's others.
  ///   - line: See `fileID`.
  ///   - work: The work to run.
  public func task(
    id: some Equatable = 0, fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async -> Void
  ) -> Element {
    adding(.task(RowTask(key: RowTask.Key(fileID: fileID, line: line, id: id), run: work)))
  }

  /// Runs `action` once when the row comes on screen, and not again while it stays there.
  public func onAppear(_ action: @escaping () -> Void) -> Element {
    adding(.handler(.appear, action))
  }

  /// Runs `action` once when the row leaves the screen, whether it scrolls away, is removed or goes
  /// with its list.
  ///
  /// If an `onAppear` ran, the closure that runs is the one that was built with it, so that it can
  /// undo that work.
  public func onDisappear(_ action: @escaping () -> Void) -> Element {
    adding(.handler(.disappear, action))
  }

  /// Lets the row start loading shortly before it appears.
  ///
  /// - Parameters:
  ///   - start: Runs when the row comes within about a screenful of being visible.
  ///   - cancel: Runs if the row then moves away or is removed without having appeared.
  public func onPrefetch(_ start: @escaping () -> Void, cancel: @escaping () -> Void = {})
    -> Element
  {
    adding(.handler(.prefetch, start)).adding(.handler(.cancelPrefetch, cancel))
  }

  /// Offers commands when the user swipes the row.
  ///
  /// - Parameters:
  ///   - actions: The commands, in order.
  ///   - edge: The side of the row on which they appear.
  public func swipeActions(_ actions: [RowAction], edge: RowAction.Edge = .trailing) -> Element {
    offering(actions, on: .swipe(edge))
  }

  /// Offers the commands that a builder lists when the user swipes the row.
  ///
  /// - Parameters:
  ///   - edge: The side of the row on which they appear.
  ///   - actions: Lists the commands, in order.
  @_disfavoredOverload
  public func swipeActions(
    edge: RowAction.Edge = .trailing, @RowActionsBuilder _ actions: () -> [RowAction]
  ) -> Element {
    offering(actions(), on: .swipe(edge))
  }

  /// Offers the commands that a builder lists in the row's context menu.
  @_disfavoredOverload
  public func contextMenu(@RowActionsBuilder _ actions: () -> [RowAction]) -> Element {
    offering(actions(), on: .menu)
  }

  /// Offers commands in the row's context menu.
  public func contextMenu(_ actions: [RowAction]) -> Element {
    offering(actions, on: .menu)
  }

  /// Names a static row so that the list can scroll to it. Lazy rows go by their item's id.
  ///
  /// Attach it in the section's builder. Inside a `body` it is not seen until the row is built.
  public func scrollID(_ id: some Hashable) -> Element {
    adding(.scrollID(AnyHashable(id)))
  }

  private func offering(_ actions: [RowAction], on gesture: RowGesture) -> Element {
    body.copy {
      for var action in actions {
        action.gesture = gesture
        $0.traits.append(.action(action))
      }
    }
  }

  private func adding(_ trait: RowTrait) -> Element {
    body.copy { $0.traits.append(trait) }
  }
}
