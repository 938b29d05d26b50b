import Chairlift

/// A reactor: actions become effects, and only their mutations change the state.
struct CharacterSearch: Reactor {
  enum Action {
    case query(String)
  }

  enum Mutation {
    case setQuery(String)
    case setResults([ScalarGroup], query: String)
  }

  struct State {
    var query: String = ""
    var groups: [ScalarGroup] = []
    /// The query that `groups` answers, or nil before the first search has ended.
    var answeredQuery: String?

    var isSearching: Bool { query != answeredQuery }
    var count: Int { groups.reduce(0) { $0 + $1.scalars.count } }
  }

  let initialState = State()

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    switch action {
    case .query(let text):
      .concat(
        .just(.setQuery(text)),
        .run { send in await send(.setResults(UnicodeCatalog.shared.search(text), query: text)) }
          .debounce(id: "search", for: .milliseconds(120)))
    }
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    switch mutation {
    case .setQuery(let text): state.query = text
    case .setResults(let groups, let query): (state.groups, state.answeredQuery) = (groups, query)
    }
  }
}
