extension RandomAccessCollection where Index == Int {
  /// Binary search, from index 0: how many leading indices pass a test that, once failed, keeps failing.
  @inlinable
  package func prefixLength(where passes: (Int) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if passes(middle) { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
