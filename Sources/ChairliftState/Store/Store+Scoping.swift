extension Store {
  /// A store for a child's part of the state and its own actions. It keeps this store alive.
  ///
  /// The child holds no copy, and its actions pass through this store's middleware.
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

  /// A store for a child that may go, or nil if it is absent now. It keeps this store alive.
  ///
  /// Once the child has gone, the store keeps its last state, tells its subscribers nothing, drops
  /// actions and cancels its thunks' work. It stays gone if another child takes that place, which
  /// for an `Identifiable` child includes one with another id.
  ///
  /// Keeping the last state costs a copy of each of the child's arrays that a mutation changes.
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
