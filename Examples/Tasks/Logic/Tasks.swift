import Chairlift

/// The logic of the app.
struct Tasks: Reactor {
  enum Action {
    case load(SavedTasks)
    case open(link: String)
    case change(Change)
    case undo, saveDraft
    case go(Place.Step)
    case select(Set<Todo.ID>?)
    case stopwatch(Todo.ID, Stopwatch.Action)
  }

  enum Mutation {
    case replace(State)
    case change(Change)
    case undo
    case go(Place.Step)
    case select(Set<Todo.ID>?)
    case stopwatch(Todo.ID, Stopwatch.Mutation)
  }

  struct State {
    var saved = SavedTasks()
    var place = Place()
    /// Nil outside edit mode.
    var selection: Set<Todo.ID>?
    var history: [(summary: String, listsBefore: Lists)] = []
  }

  private static let undoLimit: Int = 100

  var initialState = State()
  let stopwatch: Stopwatch

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    switch action {
    case .load(let saved): return load(saved, over: state)
    case .open(let link):
      let id = state.saved.lists.todo(named: link)?.id
      let show = Effect.just(Mutation.go(id.map { .showTodo($0) } ?? .showSearch(link)))
      // An editor that holds changes stays on top.
      if state.place.draft?.hasChanges(from: state.saved.lists) == true { return show }
      return .concat(.just(.go(.closeEditor)), show)
    case .change(let change): return .just(.change(change))
    case .undo: return .just(.undo)
    case .saveDraft:
      guard let draft = state.place.draft, draft.isValid else { return .none }
      return .concat(.just(.change(.save(draft))), .just(.go(.closeEditor)))
    case .go(let step): return .just(.go(step))
    case .select(let ids): return .just(.select(ids))
    case .stopwatch(let id, let action):
      return stopwatch.mutate(action, ifPresent: \.saved[timer: id], in: state)
        .map { .stopwatch(id, $0) }
    }
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    switch mutation {
    case .replace(let new):
      state = new
      tidy(&state)
    case .change(let change):
      state.history = state.history.suffix(Self.undoLimit - 1)
      state.history.append((change.summary, state.saved.lists))
      change.apply(to: &state.saved.lists)
      tidy(&state)
    case .undo:
      state.saved.lists = state.history.popLast()?.listsBefore ?? state.saved.lists
      tidy(&state)
    case .go(let step):
      state.place.take(step)
      state.place.follow(state.saved.lists)
    case .select(let ids):
      state.selection = ids
    case .stopwatch(let id, let mutation):
      stopwatch.reduce(ifPresent: &state.saved[timer: id], mutation)
    }
  }

  /// Starts afresh from what a file holds, and carries on with the timers that were running in it.
  private func load(_ saved: SavedTasks, over old: State) -> Effect<Mutation> {
    var new = State(saved: saved, place: old.place)
    new.saved.repair()
    // A task that was completed by hand does not carry on, but keeps its time up to now.
    for id in new.saved.runningTimers {
      stopwatch.reduce(ifPresent: &new.saved.timers[id], .ticked(at: stopwatch.now()))
    }
    return .concat(
      runningTimers(of: old, .stop), .just(.replace(new)), runningTimers(of: new, .start))
  }

  private func runningTimers(of state: State, _ action: Stopwatch.Action) -> Effect<Mutation> {
    .merge(state.saved.runningTimers.map { mutate(.stopwatch($0, action), state: state) })
  }

  /// Lets nothing go on with a task that the lists no longer hold.
  private func tidy(_ state: inout State) {
    let saved = state.saved
    state.selection = state.selection?.filter { saved.lists[todo: $0] != nil }
    state.place.follow(saved.lists)
    for id in saved.runningTimers where saved[timer: id] == nil { state.saved.timers[id]?.stop() }
  }
}
