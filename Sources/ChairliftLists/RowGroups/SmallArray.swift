/// An array that needs no memory of its own for its first element.
struct SmallArray<Element>: RandomAccessCollection {
  private var head: Element?
  private var tail: [Element] = []

  var startIndex: Int { 0 }
  var endIndex: Int { head == nil ? 0 : tail.count + 1 }

  subscript(index: Int) -> Element {
    if index == 0, let head { head } else { tail[index - 1] }
  }

  mutating func append(_ element: consuming Element) {
    if head == nil { head = element } else { tail.append(element) }
  }
}
