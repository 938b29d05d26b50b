import Chairlift

struct RepoSearch: Reactor {
  typealias Fetch = @MainActor (_ query: String, PageAddress) async throws -> RepoPages.Page

  enum Action {
    case type(String)
    case loadMore, refresh, retry
  }

  enum Mutation {
    case setText(String)
    case setQuery(String)
    case repos(RepoPages.Event)
  }

  struct State: Equatable {
    /// What is in the field.
    var text: String = ""
    /// What the rows answer. It follows `text` once typing pauses.
    var query: String = ""
    var repos = RepoPages(first: .first)

    var isTyping: Bool { text.trimmed != query }
  }

  let fetch: Fetch
  let initialState = State()

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    let page: RepoPages.Fetch = { try await fetch(state.query, $0) }
    return switch action {
    case .type(let text) where text.trimmed == state.text.trimmed: .just(.setText(text))
    case .type(let text):
      .concat(.just(.setText(text)), search(text.trimmed, replacing: state.repos))
    case _ where state.query.isEmpty || state.isTyping: .none
    case .loadMore: state.repos.loadMore(page).map(Mutation.repos)
    case .refresh: state.repos.refresh(page).map(Mutation.repos)
    case .retry: state.repos.retry(page).map(Mutation.repos)
    }
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    switch mutation {
    case .setText(let text): state.text = text
    case .setQuery(let query): state.query = query
    case .repos(let event): state.repos.apply(event)
    }
  }

  /// The old request stops at once, and its rows stay until the new one starts.
  private func search(_ query: String, replacing repos: RepoPages) -> Effect<Mutation> {
    let load =
      query.isEmpty ? repos.clear() : repos.restart { try await fetch(query, $0) }
    return .concat(
      repos.cancel().map(Mutation.repos),
      .concat(.just(.setQuery(query)), load.map(Mutation.repos)).debounce(
        id: "typing", for: .milliseconds(300)))
  }
}
