/// Reads a holder's state later, without keeping the holder alive or being tracked.
@MainActor
package struct StateAccess<State> {
  /// The state that subscribers last heard of.
  package let read: @MainActor () -> State
  /// False while a reducer may have the state, when a read would trap.
  package var canRead: @MainActor () -> Bool = { true }
  /// Whether some subscribers have yet to hear of a change.
  package var hasUnheardChanges: @MainActor () -> Bool = { false }
  /// Blocks until a view model has made the writes that it has queued.
  package var readAfterQueuedWrites: @MainActor () -> State
  /// Runs a closure as soon as no reducer has the state, and subscribers have heard.
  package var afterTurn: @MainActor (@escaping () -> Void) -> Void = { $0() }

  init(turns: TurnQueue? = nil, read: @escaping @MainActor () -> State) {
    (self.read, readAfterQueuedWrites) = (read, read)
    if let turns { afterTurn = turns.enqueue }
  }

  package init(to holder: some StateHolder<State>) {
    if let source = holder as? any StateAccessSource<State> {
      self = source.stateAccess
    } else {
      // Any other holder's state can outlive it only as a copy.
      var latest = holder.state
      let token = holder.subscribe { latest = $0 }
      self.init { withExtendedLifetime(token) { latest } }
    }
  }

  /// The same access, to one part of the state.
  package func map<Part>(_ part: KeyPath<State, Part>) -> StateAccess<Part> {
    var access = StateAccess<Part> { [read] in read()[keyPath: part] }
    access.readAfterQueuedWrites = { [readAfterQueuedWrites] in
      readAfterQueuedWrites()[keyPath: part]
    }
    (access.canRead, access.hasUnheardChanges, access.afterTurn) = (
      canRead, hasUnheardChanges, afterTurn
    )
    return access
  }
}

@MainActor
protocol StateAccessSource<State> {
  associatedtype State

  var stateAccess: StateAccess<State> { get }
}
