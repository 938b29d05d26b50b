/// Reads the elements of some leaves by their offset, in constant time and with no copy of them.
@usableFromInline
struct LeafReader<Element> {
  @usableFromInline let leaves: [[Element]]
  @usableFromInline let places: [(leaf: Int32, item: Int32)]

  @inlinable
  init(_ run: NodeRun<Element>) {
    leaves = run.nodes.map { $0.items }
    var places: [(leaf: Int32, item: Int32)] = []
    places.reserveCapacity(run.offsets.count)
    for (leaf, items) in leaves.enumerated() {
      for item in items.indices { places.append((Int32(leaf), Int32(item))) }
    }
    self.places = places
  }

  @inlinable var count: Int { places.count }

  @inlinable
  subscript(offset: Int) -> Element { read(at: offset) { $0 } }

  @inlinable
  @inline(__always)
  func read<Result>(at offset: Int, _ body: (Element) -> Result) -> Result {
    let place = places[offset]
    return body(leaves[Int(place.leaf)][Int(place.item)])
  }
}
