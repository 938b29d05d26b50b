import Chairlift

struct Post: Identifiable {
  let id: Int
  let title: String
  let authorID: Int
}

struct Device: Identifiable {
  let id: Int
  let name: String
}

struct Account {
  var name = ""
  var nameProblem: String?
  var devices: [Device] = []
  var tags: [String] = []
  var posts: [Post] = []
  var jumpCount = 0
  var authors: [Int: String] = [:]
}

enum AccountAction {
  case name(String)
  case open(String)
  case loadMore
}

let store = Store(Account()) { (_: inout Account, _: AccountAction) in }

func reload() async {}
