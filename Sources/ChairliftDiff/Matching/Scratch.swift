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
  subscript(index: Int) -> Element {
    get { buffer[index] }
    nonmutating set { buffer[index] = newValue }
  }
}
