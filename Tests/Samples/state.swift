// After: api

struct Shelf {
  var items: [Repo] = []
  var isLoading = false
  var error: (any Error)?
}

nonisolated struct Form {
  var name = ""
  var user = Async<String>.notStarted
}

let other = ViewModel(Form())

func fetchCount() async -> Int { 0 }
