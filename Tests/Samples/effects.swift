// After: api

enum Mutation {
  case setLoading(Bool)
  case setUser(String)
  case tick
}

struct Session: Equatable {
  var user = ""
}

let session = ObservedValue(Session())

struct Publisher {
  func sink(_ receive: @escaping @Sendable (Double) -> Void) -> Task<Void, Never> { Task {} }
}

let publisher = Publisher()
