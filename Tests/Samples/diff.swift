struct Item: Identifiable, Equatable {
  let id: Int
  let name: String
}

struct Group: Identifiable {
  let id: Int
  let rows: [Item]
}

struct ListView {
  func performBatchUpdates(_ updates: () -> Void) {}
}

let (old, new) = ([Item](), [Item]())
var (model, newModel) = ([Group](), [Group]())
let view = ListView()
