#if canImport(FoundationEssentials)
import FoundationEssentials
#else
import Foundation
#endif

/// A hash that agrees with `==` and, for the commonest ids, is several times faster than SipHash.
@usableFromInline
struct IDHasher {
  /// Drawn once per process, so that outside data cannot be made to collide.
  private static let processSeed: UInt64 = .random(in: .min ... .max)

  @usableFromInline let seed: UInt64

  @usableFromInline
  init() {
    seed = Self.processSeed
  }

  @inlinable
  @inline(__always)
  func hash<ID: Hashable>(_ id: ID) -> Int32 {
    Int32(truncatingIfNeeded: fullHash(id) >> 32)
  }

  @inlinable
  @inline(__always)
  func fullHash<ID: Hashable>(_ id: ID) -> UInt64 {
    if ID.self == Int.self {
      return finish(seed ^ UInt64(truncatingIfNeeded: id as! Int))
    } else if ID.self == UUID.self {
      // A UUID is exactly its 16 bytes, and equal when they are.
      let words = unsafeBitCast((id as! UUID).uuid, to: (UInt64, UInt64).self)
      return finish(absorb(words.0, words.1, into: seed))
    } else if ID.self == String.self {
      return hash(text: id as! String)
    }
    return finish(UInt64(truncatingIfNeeded: id.hashValue))
  }

  /// Marked read-only, so that callers need not retain each id around the call.
  @usableFromInline
  @_effects(readonly)
  func hash(text: String) -> UInt64 {
    (text.utf8.withContiguousStorageIfAvailable(hash(ascii:)) ?? nil) ?? hash(unusual: text)
  }

  /// Equal strings can differ in bytes. The standard hash knows that, but a string that equals an
  /// ASCII one must hash as that one does.
  @inline(never)
  private func hash(unusual text: String) -> UInt64 {
    var ascii = Self.asciiEquivalent(of: text)
    return ascii?.withUTF8(hash(ascii:)) ?? finish(UInt64(truncatingIfNeeded: text.hashValue))
  }

  /// Unsafe loads read eight bytes at a time; every one ends at or before `count`.
  @inline(__always)
  private func hash(ascii utf8: UnsafeBufferPointer<UInt8>) -> UInt64? {
    let bytes = UnsafeRawBufferPointer(utf8)
    let count = bytes.count
    var state = seed &* UInt64(2 &* count &+ 1)
    var allBits: UInt64 = 0
    func word(at offset: Int) -> UInt64 {
      bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
    }
    func absorb(_ first: UInt64, _ second: UInt64) {
      allBits |= first | second
      state = self.absorb(first, second, into: state)
    }
    if count < 8 {
      absorb(bytes.reduce(0) { $0 << 8 | UInt64($1) }, 0)
    } else {
      var offset = 0
      while offset &+ 16 < count {
        absorb(word(at: offset), word(at: offset &+ 8))
        offset &+= 16
      }
      absorb(word(at: max(count &- 16, 0)), word(at: count &- 8))
    }
    return allBits & 0x8080_8080_8080_8080 == 0 ? finish(state) : nil
  }

  /// Exactly three scalars outside ASCII are canonically equal to one inside it.
  private static func asciiEquivalent(of text: String) -> String? {
    var ascii = String.UnicodeScalarView()
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\0"..."\u{7F}": ascii.append(scalar)
      case "\u{37E}": ascii.append(";")
      case "\u{1FEF}": ascii.append("`")
      case "\u{212A}": ascii.append("K")
      default: return nil
      }
    }
    return String(ascii)
  }

  @inlinable
  func absorb(_ first: UInt64, _ second: UInt64, into state: UInt64) -> UInt64 {
    fold(first ^ state, second ^ (seed &* 0xD6E8_FEB8_6659_FD93))
  }

  /// Two rounds, because one leaves evenly spaced ids evenly spaced.
  @inlinable
  func finish(_ state: UInt64) -> UInt64 {
    fold(state, 0x9E37_79B9_7F4A_7C15) &* 0xD6E8_FEB8_6659_FD93
  }

  @inlinable
  func fold(_ left: UInt64, _ right: UInt64) -> UInt64 {
    let product = left.multipliedFullWidth(by: right)
    return product.high ^ product.low
  }
}
