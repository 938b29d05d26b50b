import Foundation

struct Row<ID: Hashable>: Identifiable, Equatable {
  var id: ID
  var value: Int = 0
}

/// A seeded generator, so that every run measures the same edits.
struct Dice: RandomNumberGenerator {
  private var state: UInt64 = 0x2545_F491_4F6C_DD1D

  mutating func next() -> UInt64 {
    state ^= state << 13
    state ^= state >> 7
    state ^= state << 17
    return state
  }
}

/// A list, and the edited lists that it is compared with.
struct Inputs<ID: Hashable> {
  let old: [Row<ID>]
  let oneInserted: [Row<ID>]
  /// 10% removed, 10% inserted, 1% moved and 1% edited.
  let churned: [Row<ID>]
  let shuffled: [Row<ID>]

  init(count: Int, id: (Int) -> ID) {
    var dice: Dice = Dice()
    old = (0..<count).map { Row(id: id($0)) }
    oneInserted = old[..<(count / 2)] + [Row(id: id(count))] + old[(count / 2)...]
    shuffled = old.shuffled(using: &dice)

    var placed: [(place: Double, row: Row<ID>)] = []
    func anywhere() -> Double { .random(in: 0..<Double(count), using: &dice) }
    for (rank, offset) in old.indices.shuffled(using: &dice).enumerated() {
      switch rank * 100 / count {
      case 0..<10: placed.append((anywhere(), Row(id: id(count + rank))))
      case 10: placed.append((anywhere(), old[offset]))
      case 11: placed.append((Double(offset), Row(id: old[offset].id, value: 1)))
      default: placed.append((Double(offset), old[offset]))
      }
    }
    churned = placed.sorted { $0.place < $1.place }.map(\.row)
  }

  /// The yardstick for diffs and lists: index the old rows in a dictionary, look up the new ones.
  func yardstick(for new: [Row<ID>]) -> Double {
    leastTime {
      var offsets: [ID: Int] = Dictionary(minimumCapacity: old.count)
      for (offset, row) in old.enumerated() { offsets[row.id] = offset }
      consume(new.reduce(0) { $0 &+ (offsets[$1.id] ?? 0) })
    }
  }
}
