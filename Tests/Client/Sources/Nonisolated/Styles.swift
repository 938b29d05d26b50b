import Chairlift
import Observation

struct Repo: Identifiable, Hashable {
  let id: Int
  var name: String
}

struct API {
  func search(_ text: String) async throws -> [Repo] { [Repo(id: 1, name: text)] }
}

struct Counter {
  var count = 0
}

enum CounterAction {
  case increment
}

func count(_ state: inout Counter, _ action: CounterAction) {
  state.count += 1
}

struct Search: Reactor {
  enum Action {
    case query(String)
    case more, user
  }
  enum Mutation {
    case setQuery(String)
    case setResults([Repo])
    case pages(Paging<Repo, Int>.Event)
    case setUser(Async<Repo?>)
  }
  enum Work { case typing }
  struct State: Equatable {
    var query = ""
    var results: [Repo] = []
    var pages = Paging<Repo, Int>(first: 1)
    var user = Async<Repo?>.notStarted
    var alert = Pulse<String>()
  }
  let api: API
  let initialState = State()

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    switch action {
    case .query(let text):
      .concat(
        .just(.setQuery(text)),
        .run { send in await send(.setResults(try await api.search(text))) }
          .cancellable(id: "search"))
    case .more:
      state.pages.loadMore { .init(try await api.search("page \($0)"), next: nil) }
        .map(Mutation.pages).debounce(id: Work.typing, for: .zero)
    case .user:
      state.user.load(id: "user") { try await api.search("me").first }.map(Mutation.setUser)
    }
  }

  func transform(mutation: Effect<Mutation>) -> Effect<Mutation> {
    let names = Effect<String>.callback { emitter in
      Task.detached { emitter.finish() }
      return {}
    }
    let stream = AsyncStream<[Repo]> { $0.finish() }
    return .merge(
      mutation, names.map(Mutation.setQuery), .sequence(stream).map(Mutation.setResults))
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    switch mutation {
    case .setQuery(let text): state.query = text
    case .setResults(let repos): state.results = repos
    case .pages(let event): state.pages.apply(event)
    case .setUser(let user): state.user = user
    }
  }
}

struct Shelf {
  var items: [Repo] = []
  var isLoading = false
  var error: (any Error)?
}

struct Load: FlowAction {
  let page: Int
}

struct Form {
  var name = ""
  var best = Async<[Repo]>.notStarted
}

nonisolated final class FormModel: ViewModel<Form> {
  let api: API

  init(api: API) {
    self.api = api
    super.init(Form())
  }

  @MainActor func rename(_ name: String) {
    setState { $0.name = name }
    withState { form in _ = form.name }
    load(\.best) { [api] in try await api.search(name) }
  }
}

@Observable
final class Plain {
  var tags = ["swift"]
}

struct RepoRow: Component {
  let repo: Repo
  var onTap: () -> Void = {}
  var body: Element { .text(repo.name).onSelect(onTap) }
}
