/// The hashes of some ids, each with its id's offset. Sorting them brings repeats together.
@usableFromInline
struct SortedHashes {
  let entries: [IntegerTrie.Entry]

  @inlinable
  init(of elements: [some Identifiable]) {
    // By index, since a loop over the elements would copy each one whole.
    self.init(elements.indices.map { TreeIndex.hash(elements[$0].id) })
  }

  @usableFromInline
  init(_ hashes: [UInt32]) {
    entries = hashes.enumerated().map { IntegerTrie.Entry(key: $1, value: UInt32($0)) }
      .sortedByKey()
  }

  /// The offsets whose id is also at an earlier one.
  @usableFromInline
  func repeats(areSame: (Int, Int) -> Bool) -> Set<Int> {
    var repeats: Set<Int> = []
    // The earlier offsets that have the hash at hand, one for each id.
    var distinct: [Int] = []
    for (previous, entry) in zip(entries, entries.dropFirst()) {
      guard entry.key == previous.key else {
        if !distinct.isEmpty { distinct = [] }
        continue
      }
      if distinct.isEmpty { distinct = [Int(previous.value)] }
      let offset = Int(entry.value)
      if distinct.contains(where: { areSame($0, offset) }) {
        repeats.insert(offset)
      } else {
        distinct.append(offset)
      }
    }
    return repeats
  }
}
