import Foundation
import Testing

@testable import ChairliftDiff

struct IdentityTests {
  /// Swapping the ends defeats trimming, so the ids go through the table.
  func matches<ID: Hashable>(_ old: ID, _ new: ID, between first: ID, _ last: ID) -> Bool {
    Changeset(from: [first, old, last], to: [last, new, first], id: \.self).inserted.isEmpty
  }

  @Test(arguments: [
    ("caf\u{E9}", "cafe\u{301}"), ("\u{212A}elvin and more bytes", "Kelvin and more bytes"),
    ("\u{D55C}", "\u{1112}\u{1161}\u{11AB}"), ("\u{212A}\u{E9}", "Ke\u{301}"),
  ])
  func equalStringsMatchWhateverTheirBytes(old: String, new: String) {
    #expect(matches(old, new, between: "first", "last"))
    #expect(!matches(old, new + "x", between: "first", "last"))
  }

  @Test func everyScalarThatEqualsAnASCIIOneHashesLikeIt() {
    let ascii = Set((0..<128).map { String(Unicode.Scalar(UInt8($0))) })
    let twins = (128..<0x30000).compactMap(Unicode.Scalar.init).map(String.init)
      .compactMap { text in ascii.firstIndex(of: text).map { (text, ascii[$0]) } }
    #expect(twins.count == 3)
    for (text, twin) in twins { #expect(IDHasher().hash(text) == IDHasher().hash(twin)) }
  }

  @Test func equalityDecidesRatherThanBits() {
    #expect(matches(0.0, -0.0, between: 1, 2))
    #expect(!matches(Double.nan, .nan, between: 1, 2))
    let id = UUID()
    #expect(matches(id, UUID(uuidString: id.uuidString)!, between: UUID(), UUID()))
  }

  @Test func patternedIDsSpreadOverTheTable() {
    func slots<ID: Hashable>(_ id: (Int) -> ID) -> Int {
      Set((0..<4096).map { IDHasher().hash(id($0)) >> 18 }).count
    }
    // 4,096 random draws from 16,384 slots fill about 3,620.
    #expect(slots { $0 } > 3300)
    #expect(slots { $0 << 48 } > 3300)
    #expect(slots { String($0) } > 3300)
    #expect(slots { String(repeating: "prefix", count: 9) + String($0) } > 3300)
    #expect(slots { String($0) + String(repeating: "suffix", count: 9) } > 3300)
  }

  struct Counted: Hashable {
    final class Tally { var comparisons = 0 }
    let value: Double
    let tally: Tally

    func hash(into hasher: inout Hasher) { hasher.combine(value) }

    static func == (left: Counted, right: Counted) -> Bool {
      left.tally.comparisons += 1
      return left.value == right.value
    }
  }

  @Test(arguments: [7, Double.nan]) func oneIDRepeatedTakesLinearWork(value: Double) {
    let tally = Counted.Tally()
    let same = Array(repeating: value, count: 5000)
    let old = ([1] + same + [2]).map { Counted(value: $0, tally: tally) }
    let new = ([2] + same + [3] + same + [1]).map { Counted(value: $0, tally: tally) }
    let changes = Changeset(from: old, to: new, id: \.self)
    #expect(changes.inserted.count - changes.removed.count == 5001)
    #expect(tally.comparisons < 10 * new.count)
  }
}
