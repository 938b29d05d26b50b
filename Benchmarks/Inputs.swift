import TestSupport

struct Group<Item: Sample>: Identifiable {
  let id: Int
  var rows: [Item] = []
}

/// A list, and the edited lists that it is compared with. No two share a buffer.
struct Inputs<Item: Sample> {
  let old: [Item]
  private let base: [Item]
  private let make: (Int) -> Item

  /// Unless `sharesStorage`, the edited lists are made afresh, as a second reply from a server is.
  init(count: Int, sharesStorage: Bool = true, make: @escaping (Int) -> Item) {
    old = (0..<count).map(make)
    base = sharesStorage ? old.map { $0 } : (0..<count).map(make)
    self.make = make
  }

  var oneInserted: [Item] {
    base[..<(base.count / 2)] + [make(base.count)] + base[(base.count / 2)...]
  }

  var churned: [Item] { churn.map(\.row) }

  /// The changes that leave a long common head or tail.
  var smallChanges: [(name: String, new: [Item])] {
    [("no change", base), ("one insert", oneInserted), ("append", base + [make(base.count)])]
  }

  var largeChanges: [(name: String, new: [Item])] {
    var random = SeededRandom(seed: 0)
    return [("churn", churned), ("shuffle", base.shuffled(using: &random))]
  }

  /// Churn over 100 sections, where most moves cross from one to another.
  var sectioned: (old: [Group<Item>], new: [Group<Item>]) {
    func grouped(_ rows: [(place: Double, row: Item)]) -> [Group<Item>] {
      rows.reduce(into: (0..<100).map { Group(id: $0) }) {
        $0[Int($1.place) * 100 / old.count].rows.append($1.row)
      }
    }
    return (grouped(old.enumerated().map { (Double($0), $1) }), grouped(churn))
  }

  /// The yardstick for diffs and lists: index the old rows in a dictionary, look up the new ones.
  func yardstick(for new: [Item]) -> Double {
    leastTime {
      var offsets: [Item.ID: Int] = Dictionary(minimumCapacity: old.count)
      for (offset, row) in old.enumerated() { offsets[row.id] = offset }
      consume(new.reduce(0) { $0 &+ (offsets[$1.id] ?? 0) })
    }
  }

  /// 10% removed, 10% inserted, 1% moved and 1% edited.
  private var churn: [(place: Double, row: Item)] {
    var random = SeededRandom(seed: 0)
    var placed: [(place: Double, row: Item)] = []
    func anywhere() -> Double { .random(in: 0..<Double(base.count), using: &random) }
    for (rank, offset) in base.indices.shuffled(using: &random).enumerated() {
      var row = base[offset]
      let percentile = rank * 100 / base.count
      if percentile < 10 { row = make(base.count + rank) }
      if percentile == 11 { row.value += 1 }
      placed.append((percentile <= 10 ? anywhere() : Double(offset), row))
    }
    return placed.sorted { $0.place < $1.place }
  }
}
