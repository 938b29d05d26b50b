import ChairliftDiff
import TestSupport

extension Soak {
  /// An `IdentifiedList` that grows and shrinks with ever new ids, beside an array.
  static var identified: Soak {
    Soak(name: "identified", steps: 1_000_000) {
      var (list, array, lastID) = (IdentifiedList<Row>(), [Row](), 0)
      return { steps, random in
        for step in 0..<steps {
          let (old, oldArray) = (list, array)
          let isGrowing = lastID / 2000 % 2 == 0 && array.count < 2000
          for _ in 0...random.below(3) {
            lastID += 1
            var row = Row(id: lastID)
            if !array.isEmpty, !isGrowing || random.chance(30) {
              row = array.remove(at: random.below(array.count))
              try require(list.remove(id: row.id) == row, "\(row) was not found")
              guard isGrowing || random.chance(30) else { continue }
              row.version += random.below(2)
            }
            let index = random.below(array.count + 1)
            array.insert(row, at: index)
            list.insert(row, at: index)
          }
          let changes = Changeset(from: old, to: list)
          try require(changes.replay(on: oldArray, taking: array) == array, "\(step): \(changes)")
        }
        try require(Array(list) == array, "the list is not the array")
      }
    }
  }
}
