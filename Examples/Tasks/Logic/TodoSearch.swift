import Chairlift
import Foundation

/// Searches again, off the main actor, whenever the query or the lists of the app's store change.
struct TodoSearch: Reactor {
  struct Request: Equatable {
    let query: String
    let lists: Lists
  }

  /// What one list has. Its rows read the tasks themselves from the app's store, so none is stale.
  struct Matches: Identifiable {
    let id: TodoList.ID
    let todos: [Todo.ID]
  }

  struct Results {
    var query: String = ""
    var matches: [Matches] = []
  }

  let app: StoreOf<Tasks>
  let initialState = Results()

  /// Nobody sends to this store. Its actions are the changes of the app's.
  func transform(action _: Effect<Request>) -> Effect<Request> {
    .states(of: app) { Request(query: $0.place.query.trimmed, lists: $0.saved.lists) }
  }

  func mutate(_ request: Request, state: Results) -> Effect<Results> {
    .run { send in await send(Results(query: request.query, matches: try await Self.find(request)))
    }
    .cancellable(id: "search")
  }

  func reduce(_ state: inout Results, _ found: Results) { state = found }

  @concurrent
  private nonisolated static func find(_ request: Request) async throws -> [Matches] {
    let words = request.query.split(whereSeparator: \.isWhitespace).map(String.init)
    guard !words.isEmpty else { return [] }
    return try request.lists.compactMap { list in
      let ids = try list.todos.compactMap { todo in
        try Task.checkCancellation()
        return words.allSatisfy(todo.mentions) ? todo.id : nil
      }
      return ids.isEmpty ? nil : Matches(id: list.id, todos: ids)
    }
  }
}

extension Todo {
  fileprivate func mentions(_ word: String) -> Bool {
    title.localizedStandardContains(word) || notes.localizedStandardContains(word)
  }
}
