#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// The named scalars of one general category.
struct ScalarGroup: Identifiable, Equatable {
  let id: String
  var scalars: [Unicode.Scalar] = []
}

/// Every Unicode scalar that the standard library has a name for.
actor UnicodeCatalog {
  static let shared = UnicodeCatalog()

  private struct Entry {
    let scalar: Unicode.Scalar
    let name: String
  }

  /// Read on first use, and on this actor, so that the screen is up meanwhile.
  private lazy var categories: [(title: String, entries: [Entry])] = Self.readCategories()

  /// The scalars whose names contain `query`, in any letter case.
  func search(_ query: String) -> [ScalarGroup] {
    let words = query.uppercased().split(whereSeparator: \.isWhitespace).joined(
      separator: " ")
    guard !words.utf8.contains(0) else { return [] }
    return categories.compactMap { title, entries in
      // Names are ASCII, and C's search is many times faster than `String`'s in a debug build.
      let found = entries.filter { strstr($0.name, words) != nil }
      return found.isEmpty ? nil : ScalarGroup(id: title, scalars: found.map { $0.scalar })
    }
  }

  private static func readCategories() -> [(title: String, entries: [Entry])] {
    var order: [Unicode.GeneralCategory] = []
    var entries: [Unicode.GeneralCategory: [Entry]] = [:]
    // Planes 4 to 13 are empty, and 15 and 16 are for private use.
    for value: UInt32 in [0..<0x40000, 0xE0000..<0xF0000].joined() {
      guard let scalar = Unicode.Scalar(value), let name = scalar.properties.name else { continue }
      let category = scalar.properties.generalCategory
      if entries[category] == nil { order.append(category) }
      entries[category, default: []].append(Entry(scalar: scalar, name: name))
    }
    // Letters come first, as they make a better first screen than spaces do.
    let letters: [Unicode.GeneralCategory] = [.uppercaseLetter, .lowercaseLetter]
    return (letters + order.filter { !letters.contains($0) }).map {
      (title(of: $0), entries[$0] ?? [])
    }
  }

  /// Turns `uppercaseLetter` into "Uppercase letter".
  private static func title(of category: Unicode.GeneralCategory) -> String {
    let words = "\(category)".map { $0.isUppercase ? " \($0.lowercased())" : "\($0)" }
      .joined()
    return words.prefix(1).uppercased() + words.dropFirst()
  }
}
