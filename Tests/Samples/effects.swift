// After: api

enum Mutation {
  case setLoading(Bool)
  case setUser(String)
}

struct Publisher {
  func sink(_ receive: @escaping @Sendable (Double) -> Void) -> Task<Void, Never> { Task {} }
}

let publisher = Publisher()
