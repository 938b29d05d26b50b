/// First in, first out. Unlike an array slice, it lets go of each element as it is taken.
package struct Queue<Element> {
  private var incoming: [Element] = []
  /// Reversed, so that the next element is the last.
  private var outgoing: [Element] = []

  package init() {}

  package var count: Int { incoming.count + outgoing.count }
  package var isEmpty: Bool { count == 0 }
  package var first: Element? { outgoing.last ?? incoming.first }
  package var last: Element? { incoming.last ?? outgoing.first }

  package mutating func append(_ element: Element) {
    incoming.append(element)
  }

  package mutating func popFirst() -> Element? {
    if outgoing.isEmpty { (outgoing, incoming) = (incoming.reversed(), []) }
    return outgoing.popLast()
  }

  package mutating func popLast() -> Element? {
    incoming.popLast() ?? (outgoing.isEmpty ? nil : outgoing.removeFirst())
  }
}

extension Queue: Sendable where Element: Sendable {}
