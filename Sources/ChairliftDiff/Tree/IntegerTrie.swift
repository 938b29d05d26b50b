/// Pairs of integers, found by their key, whose copies share all but what has changed.
///
/// A key may have several values. Keys must spread over their high bits, which choose the child.
struct IntegerTrie: Sendable {
  struct Entry: Hashable {
    let key: UInt32
    var value: UInt32
  }

  private static var digitWidth: Int { 4 }

  /// A node is either a bucket of entries, or a branch with a child for each digit.
  private var bucket: [Entry] = []
  private var children: [IntegerTrie] = []
  private var count: Int = 0

  init() {}

  /// `entries` must be in the order of their keys.
  init(sorted entries: ArraySlice<Entry>, bucketSize: Int, depth: Int = 0) {
    count = entries.count
    guard count > bucketSize, depth * Self.digitWidth < UInt32.bitWidth else {
      bucket = entries.map { $0 }
      return
    }
    var rest = entries
    children = (0..<1 << Self.digitWidth).map { digit in
      let own = rest.prefix { Self.digit(of: $0.key, at: depth) == digit }
      rest = rest[own.endIndex...]
      return IntegerTrie(sorted: own, bucketSize: bucketSize, depth: depth + 1)
    }
  }

  var entries: [Entry] { bucket + children.flatMap(\.entries) }

  /// The first thing that `transform` makes of one of a key's values.
  func first<Result>(for key: UInt32, depth: Int = 0, _ transform: (UInt32) -> Result?) -> Result? {
    guard children.isEmpty else {
      return children[Self.digit(of: key, at: depth)].first(for: key, depth: depth + 1, transform)
    }
    for entry in bucket where entry.key == key {
      if let result = transform(entry.value) { return result }
    }
    return nil
  }

  mutating func insert(_ entry: Entry, bucketSize: Int) {
    editBucket(for: entry.key, bucketSize: bucketSize) {
      // Doubling would leave up to half of every bucket unused.
      $0.reserveCapacity($0.count + 1)
      $0.append(entry)
    }
  }

  mutating func remove(_ entry: Entry, bucketSize: Int) {
    editBucket(for: entry.key, bucketSize: bucketSize) { bucket in
      if let index = bucket.firstIndex(of: entry) { bucket.remove(at: index) }
    }
  }

  mutating func change(_ entry: Entry, to value: UInt32, bucketSize: Int) {
    editBucket(for: entry.key, bucketSize: bucketSize) { bucket in
      if let index = bucket.firstIndex(of: entry) { bucket[index].value = value }
    }
  }

  private mutating func editBucket(
    for key: UInt32, bucketSize: Int, depth: Int = 0, _ edit: (inout [Entry]) -> Void
  ) {
    let needsRebuilding: Bool
    if children.isEmpty {
      edit(&bucket)
      count = bucket.count
      needsRebuilding = count > bucketSize && depth * Self.digitWidth < UInt32.bitWidth
    } else {
      let digit = Self.digit(of: key, at: depth)
      count -= children[digit].count
      children[digit].editBucket(for: key, bucketSize: bucketSize, depth: depth + 1, edit)
      count += children[digit].count
      needsRebuilding = count <= bucketSize / 2
    }
    guard needsRebuilding else { return }
    self = IntegerTrie(sorted: entries.sortedByKey()[...], bucketSize: bucketSize, depth: depth)
  }

  private static func digit(of key: UInt32, at depth: Int) -> Int {
    Int((key &<< (depth * digitWidth)) &>> (UInt32.bitWidth - digitWidth))
  }
}

extension [IntegerTrie.Entry] {
  /// A stable sort. For many entries it goes a byte at a time, which is several times faster.
  func sortedByKey() -> Self {
    guard count > 64 else { return sorted { $0.key < $1.key } }
    var (source, target) = (self, self)
    for shift in stride(from: UInt32(0), to: 32, by: 8) {
      var places = [Int](repeating: 0, count: 257)
      for entry in source { places[Int((entry.key &>> shift) & 255) + 1] += 1 }
      for byte in 1..<256 { places[byte] += places[byte - 1] }
      for entry in source {
        let byte = Int((entry.key &>> shift) & 255)
        target[places[byte]] = entry
        places[byte] += 1
      }
      swap(&source, &target)
    }
    return source
  }
}
