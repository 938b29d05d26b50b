import Chairlift
import Foundation

struct Mail: Identifiable {
  let id: Int
  let subject: String
  let time: String
  let isUnread: Bool
  let replies: [String]
}

struct Inbox {
  var mail: [Mail] = []
  var isEditing = false
  var selected: Set<Int> = []
  var unfolded: Set<Int> = []
}

enum InboxAction {
  case open(Int)
  case delete(Int)
  case read(Int)
  case select(Set<Int>)
  case unfold(Int, Bool)
}

let store = Store(Inbox()) { (_: inout Inbox, _: InboxAction) in }

func download(_ url: URL) async throws -> Data { Data() }

func loadPreview(_ id: Int) async {}
