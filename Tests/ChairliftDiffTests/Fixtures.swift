/// Every list of at most `length` elements of `alphabet`, repeats included.
func lists<Element>(of alphabet: [Element], upTo length: Int) -> [[Element]] {
  guard length > 0 else { return [[]] }
  return [[]]
    + lists(of: alphabet, upTo: length - 1).flatMap { rest in alphabet.map { [$0] + rest } }
}

/// The oracle for move counts: whatever is outside the longest common subsequence must move.
func fewestMoves(_ old: [Int], _ new: [Int]) -> Int {
  var lengths = [Int](repeating: 0, count: new.count + 1)
  for id in old {
    let above = lengths
    for index in new.indices {
      lengths[index + 1] =
        new[index] == id ? above[index] + 1 : max(above[index + 1], lengths[index])
    }
  }
  return Set(old).intersection(new).count - lengths[new.count]
}
