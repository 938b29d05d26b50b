extension Store {
  /// Returns a store for one part of the state, with its own type of action.
  ///
  /// The new store holds no copy of the state, and keeps this store alive. Its actions pass through
  /// this store's middleware.
  ///
  /// - Parameters:
  ///   - child: Selects the child's part of the state.
  ///   - embed: Turns one of the child's actions into an action of this store.
  public func scope<ChildState, ChildAction>(
    state child: @escaping (State) -> ChildState, action embed: @escaping (ChildAction) -> Action
  ) -> Store<ChildState, ChildAction> {
    let parent = source
    return makeChild(
      .init(
        read: { child(parent.read()) }, track: parent.track,
        subscribe: { receive in parent.subscribe { receive(child($0)) } }),
      link: ChildLink(parent: link), embed: embed)
  }

  /// Returns a store for a part of the state that may be removed, or nil if it is absent now.
  ///
  /// The new store keeps this one alive. Once the child is removed, the new store keeps its last
  /// state, stops calling subscribers, ignores actions and cancels its thunks' work. That is final,
  /// even if another child takes the same place. An `Identifiable` child also counts as removed
  /// when its id changes.
  ///
  /// Keeping the last state costs a copy of each of the child's arrays that a mutation changes.
  ///
  /// - Parameters:
  ///   - child: Finds the child in the state, or returns nil if it is not there.
  ///   - embed: Turns one of the child's actions into an action of this store.
  @_disfavoredOverload
  public func scope<ChildState, ChildAction>(
    ifPresent child: @escaping (State) -> ChildState?,
    action embed: @escaping (ChildAction) -> Action
  ) -> Store<ChildState, ChildAction>? {
    guard let presence = Presence(of: child, in: state, subscribe: source.subscribe) else {
      return nil
    }
    let parent = source
    let source = Store<ChildState, ChildAction>.Source(
      read: { presence.current(in: parent.read()) ?? presence.last },
      track: { if !presence.isGone { parent.track() } },
      subscribe: { receive in
        var isFirstCall = true
        return parent.subscribe { state in
          let isNews = presence.current(in: state) != nil || isFirstCall
          isFirstCall = false
          if isNews { receive(presence.last) }
        }
      })
    let link = ChildLink(parent: link) { presence.current(in: parent.read()) != nil }
    presence.onGone = { [weak runtime, id = link.id] in runtime?.cancel(id: id) }
    return makeChild(source, link: link, embed: embed)
  }

  private func makeChild<ChildState, ChildAction>(
    _ source: Store<ChildState, ChildAction>.Source, link: ChildLink,
    embed: @escaping (ChildAction) -> Action
  ) -> Store<ChildState, ChildAction> {
    let child = Store<ChildState, ChildAction>(source: source, runtime: runtime) {
      if link.isOpen { self.dispatch(embed($0)) }
    }
    child.link = link
    child.dispatchThroughRoot = { [dispatch = weakDispatch] in dispatch(embed($0)) }
    return child
  }
}
