import ChairliftDiff
import TestSupport

/// `IdentifiedList` with no list on screen, beside an array.
func benchmarkCollection() {
  let count = 100_000
  print("\nIdentifiedList of \(count) posts with String ids")
  var random = SeededRandom(seed: 0)
  let array = (0..<count).map(Post<String>.init)
  let list = IdentifiedList(array)
  let offsets = (0..<1000).map { _ in random.below(count) }
  let ids = offsets.map { array[$0].id }
  let copy = copyTime(array)
  report("building", leastTime { consume(IdentifiedList(array)) }, beside: copy, called: "a copy")

  func times(_ posts: some RandomAccessCollection<Post<String>>) -> (loop: Double, read: Double) {
    let loop = leastTime {
      var sum = 0
      for post in posts { sum += post.replies }
      consume(sum)
    }
    let read = leastTime {
      consume(offsets.reduce(0) { $0 + posts[posts.index(posts.startIndex, offsetBy: $1)].replies })
    }
    return (loop / Double(count), read / Double(offsets.count))
  }
  let (own, theirs) = (times(list), times(array))
  report("each step of a loop", own.loop, beside: theirs.loop, called: "array")
  report("reading at a random index", own.read, beside: theirs.read, called: "array")
  let find = leastTime { consume(ids.reduce(0) { $0 + (list.index(of: $1) ?? 0) }) } / 1000
  let search = leastTime { consume(array.firstIndex { $0.id == array[count / 2].id }) }
  report("finding an id", find, beside: search, called: "array")
}
