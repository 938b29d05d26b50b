import Chairlift

/// The same emoji can be on the board many times, so each tile has an id of its own.
struct EmojiTile: Identifiable, Equatable {
  let id: Int
  let emoji: String
}

struct EmojiGroup: Identifiable, Equatable {
  let id: String
  let palette: [String]
  var tiles: [EmojiTile] = []
}

struct EmojiBoard: Equatable {
  var groups: [EmojiGroup] = [
    EmojiGroup(id: "Faces", palette: ["😀", "😂", "😍", "😎", "🤔", "😴", "🥳", "😇"]),
    EmojiGroup(id: "Animals", palette: ["🐶", "🐱", "🦊", "🐻", "🐼", "🐸", "🦉", "🐙"]),
    EmojiGroup(id: "Food", palette: ["🍎", "🍋", "🍇", "🥑", "🍕", "🌮", "🍣", "🍩"]),
  ]
  var lastID: Int = 0
  var total: Int = 0
}

// Chance is part of the action, so that the steps stay pure.
struct AddEmoji: FlowAction {
  let group: Int
  let choice: Int
}

struct RemoveEmoji: FlowAction {
  let id: EmojiTile.ID
}

struct ShuffleEmoji: FlowAction {
  let seed: Int
}

@MainActor
func makeEmojiStore() -> FlowStore<EmojiBoard> {
  Store(EmojiBoard()) {
    Flow(AddEmoji.self).reduce(add).reduce(recount)
    Flow(RemoveEmoji.self).reduce(remove).reduce(recount)
    Flow(ShuffleEmoji.self).reduce(shuffle)
  }
}

private func add(_ board: inout EmojiBoard, _ action: AddEmoji) {
  board.lastID += 1
  let emoji = board.groups[action.group].palette[action.choice]
  board.groups[action.group].tiles.append(EmojiTile(id: board.lastID, emoji: emoji))
}

private func remove(_ board: inout EmojiBoard, _ action: RemoveEmoji) {
  for index in board.groups.indices { board.groups[index].tiles.removeAll { $0.id == action.id } }
}

private func shuffle(_ board: inout EmojiBoard, _ action: ShuffleEmoji) {
  func rank(_ tile: EmojiTile) -> Int {
    (tile.id ^ action.seed) &* action.seed &* 0x2545_F491_4F6C_DD1D
  }
  for index in board.groups.indices { board.groups[index].tiles.sort { rank($0) < rank($1) } }
}

/// A step may ignore the action, and so serve several flows.
private func recount(_ board: inout EmojiBoard) {
  board.total = board.groups.reduce(0) { $0 + $1.tiles.count }
}
