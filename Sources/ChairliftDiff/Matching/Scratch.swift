/// Fixed-size working memory for the diff's inner loops.
///
/// It uses an unsafe pointer because an array's uniqueness and bounds checks cost as much as the
/// work itself. Debug builds still check every index.
@frozen
@usableFromInline
struct Scratch<Element: BitwiseCopyable>: ~Copyable {
  @usableFromInline let buffer: UnsafeMutableBufferPointer<Element>

  @inlinable
  init(repeating value: Element, count: Int) {
    buffer = .allocate(capacity: count)
    buffer.initialize(repeating: value)
  }

  @inlinable
  deinit {
    buffer.deallocate()
  }

  @inlinable
  var count: Int { buffer.count }

  @inlinable
  subscript(index: Int) -> Element {
    get { buffer[index] }
    nonmutating set { buffer[index] = newValue }
  }
}

extension Scratch where Element == Int32 {
  /// An unsafe load, to read them in one step. The caller pads the buffer so that all are in it.
  func sixteen(from index: Int) -> SIMD16<Int32> {
    UnsafeRawBufferPointer(buffer).loadUnaligned(fromByteOffset: index &* 4, as: SIMD16<Int32>.self)
  }
}

/// The first `count` wanted candidates. Each is written before it is judged, to spare a branch.
@inline(__always)
func collect<Value: BitwiseCopyable>(
  _ count: Int, candidate: (Int) -> (value: Value, isWanted: Bool)
) -> [Value] {
  guard count > 0 else { return [] }
  // Unsafe only to skip zeroing: the loop ends once all `count` values are written.
  return Array(unsafeUninitializedCapacity: count) { values, written in
    var index = 0
    var filled = 0
    while filled < count {
      let next = candidate(index)
      values[filled] = next.value
      filled &+= next.isWanted ? 1 : 0
      index &+= 1
    }
    written = filled
  }
}
