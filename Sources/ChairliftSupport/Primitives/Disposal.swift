/// Frees a chain of objects in a loop. Swift frees one by recursion, so a long chain would overflow
/// the stack.
@usableFromInline
package final class Disposal {
  private static let underWay = ThreadLocal<Disposal>()

  private var waiting: [Any] = []

  /// Empties `link`. Call it from the `deinit` of each object in the chain.
  @inlinable
  package static func free<Link>(_ link: inout Link?) {
    if link != nil { free(erased: link.take() as Any) }
  }

  @usableFromInline
  static func free(erased link: consuming Any) {
    if let disposal = underWay.value { return disposal.waiting.append(link) }
    let disposal = Disposal()
    disposal.waiting.append(link)
    underWay.withValue(disposal) {
      while let next = disposal.waiting.popLast() { _ = consume next }
    }
  }
}
