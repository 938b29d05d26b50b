import ChairliftSupport

/// The tasks asleep on a test clock, in a binary heap: by deadline, then by when they fell asleep.
/// Under an explorer, seniority comes before that, so that a race to the clock decides nothing.
@MainActor
struct Sleepers {
  @MainActor
  final class Sleeper {
    let deadline: TestClock.Instant
    let alarm = Condition()
    fileprivate let order: (seniority: Int, arrival: Int)
    /// Its place in the heap.
    fileprivate var index: Int?

    fileprivate init(deadline: TestClock.Instant, order: (Int, Int)) {
      self.deadline = deadline
      self.order = order
    }

    var isAsleep: Bool { index != nil }
  }

  private var heap: [Sleeper] = []
  private var lastOrder: Int = 0

  nonisolated init() {}

  var count: Int { heap.count }
  var earliest: Sleeper? { heap.first }
  var deadlines: [TestClock.Instant] { heap.map(\.deadline) }

  mutating func add(until deadline: TestClock.Instant) -> Sleeper {
    lastOrder += 1
    let sleeper = Sleeper(deadline: deadline, order: (Supervisor.seniority, lastOrder))
    sleeper.index = heap.count
    heap.append(sleeper)
    restoreOrder(around: heap.count - 1)
    return sleeper
  }

  mutating func remove(_ sleeper: Sleeper) {
    guard let index = sleeper.index else { return }
    swap(index, heap.count - 1)
    heap.removeLast().index = nil
    if index < heap.count { restoreOrder(around: index) }
  }

  private mutating func restoreOrder(around start: Int) {
    var index = start
    while index > 0, precedes(index, (index - 1) / 2) {
      swap(index, (index - 1) / 2)
      index = (index - 1) / 2
    }
    while let child = [2 * index + 1, 2 * index + 2].filter(heap.indices.contains).min(
      by: precedes),
      precedes(child, index)
    {
      swap(index, child)
      index = child
    }
  }

  private func precedes(_ left: Int, _ right: Int) -> Bool {
    let (left, right) = (heap[left], heap[right])
    return left.deadline == right.deadline
      ? left.order < right.order : left.deadline < right.deadline
  }

  private mutating func swap(_ left: Int, _ right: Int) {
    heap.swapAt(left, right)
    (heap[left].index, heap[right].index) = (left, right)
  }
}
