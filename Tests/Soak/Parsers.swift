import ChairliftExamples
import ChairliftTerminal
import TestSupport

extension Soak {
  /// The keys do not depend on how the bytes are split, and the decoder recovers afterwards.
  static var keys: Soak {
    let pieces = [
      "\u{1B}", "[", "O", "<", ";", "0", "1", "65", "99999999999999999999", "M", "A", "~", "\r",
      "\u{1B}[200~", "\u{1B}[201~", "\u{1B}[<0;3;2M", "漢", "😀", String(repeating: "1", count: 60),
    ]
    return Soak(name: "keys", steps: 1_000_000) {
      { steps, random in
        for _ in 0..<steps {
          let bytes = random.noise(from: pieces)
          var (whole, split) = (KeyDecoder(), KeyDecoder())
          var (keys, rest) = ([Key](), bytes[...])
          while !rest.isEmpty {
            let read = rest.prefix(1 + random.below(8))
            rest = rest.dropFirst(read.count)
            keys += split.decode(Array(read))
          }
          try require(
            keys + split.flush() == whole.decode(bytes) + whole.flush(), "split: \(bytes)")
          let after = split.decode(Array("\u{1B}[201~\u{1B}[A".utf8))
          try require(after.last == .up, "stuck after \(bytes)")
        }
      }
    }
  }

  /// Noise gives at most an address that is in it, and a header cut short never gives a wrong one.
  static var links: Soak {
    let pieces = [
      "<", ">", ";", ",", "=", "\"", " ", "rel", "next", "; rel=next", "/a?b", "\u{301}",
    ]
    return Soak(name: "links", steps: 1_000_000) {
      { steps, random in
        for _ in 0..<steps {
          let noise = String(decoding: random.noise(from: pieces), as: UTF8.self)
          try require(
            nextLink(in: noise).map { noise.contains("<\($0)>") } ?? true, noise.debugDescription)

          let address = "https://example.com/é?q=a,b;c&page=\(random.below(100))"
          let others = ["prev", "first", "last"].map {
            "<https://example.com/\($0)>; rel=\"\($0)\""
          }
          let links = (others + ["<\(address)>; rel=\"next\""]).shuffled(using: &random)
          let header = links.joined(separator: ", ").utf8
          let cut = String(decoding: header.prefix(random.below(header.count + 1)), as: UTF8.self)
          try require(nextLink(in: cut) == (cut.contains("\"next") ? address : nil), cut)
        }
      }
    }
  }
}

extension SeededRandom {
  /// Meaningful pieces, some of them cut short, among random bytes.
  fileprivate mutating func noise(from pieces: [String]) -> [UInt8] {
    (0..<below(16)).flatMap { _ in
      let piece = Array(pieces[below(pieces.count)].utf8)
      return switch below(10) {
      case 0: [UInt8(below(256))]
      case 1: Array(piece.prefix(below(piece.count)))
      default: piece
      }
    }
  }
}
