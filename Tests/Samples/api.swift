import Chairlift

struct Repo: Identifiable, Equatable {
  let id: Int
  let name: String
}

struct API {
  func search(_ text: String) async throws -> [Repo] { [] }
  func page(_ number: Int) async throws -> [Repo] { [] }
  var spokenQueries: AsyncStream<String> { AsyncStream { $0.finish() } }
  func user() async throws -> String { "" }
}

let api = API()
