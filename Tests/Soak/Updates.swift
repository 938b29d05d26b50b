import TestSupport

extension Soak {
  /// Random changes of sections and rows, staged and replayed through the strict batch model.
  static var updates: Soak {
    Soak(name: "updates", steps: 10_000_000) {
      var model: [Group] = []
      return { steps, random in
        for step in 0..<steps {
          // Each run of a thousand has many repeated ids, a few or none.
          let new = random.next(after: model, ids: [4, 40, .max][step / 1000 % 3])
          let outcome = Result { try stagesReplay(from: model, to: new) }
          try require((try? outcome.get()) == true, "\(outcome): \(model) -> \(new)")
          model = new
        }
      }
    }
  }
}

extension SeededRandom {
  fileprivate mutating func next(after old: [Group], ids: Int) -> [Group] {
    var new = old
    for _ in 0...below(5) {
      let (from, to) = (below(max(1, new.count)), below(max(1, new.count)))
      switch new.isEmpty ? 0 : below(10) {
      case 0 where new.count < 6:
        let rows = (0..<below(below(200) == 0 ? 400 : 5)).map { _ in Row(id: below(ids)) }
        new.insert(Group(id: below(8), rows: rows), at: below(new.count + 1))
      case 1: new.remove(at: from)
      case 2: new.swapAt(from, to)
      case 3: new[from].rows.shuffle(using: &self)
      case 4 where !new[from].rows.isEmpty, 5 where !new[from].rows.isEmpty:
        var row = new[from].rows.remove(at: below(new[from].rows.count))
        row.version += below(2)
        new[to].rows.insert(row, at: below(new[to].rows.count + 1))
      default: new[from].rows = edit(new[from].rows, times: 1 + below(3), ids: ids)
      }
    }
    return new
  }
}
