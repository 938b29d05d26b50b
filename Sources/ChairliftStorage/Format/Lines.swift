import Foundation

/// The lines of an encoded value, to compare with another's. Their bytes differ if they hold a set.
struct Lines: Equatable {
  private let all: Set<[UInt8]>

  init(_ data: Data) {
    all = Set(
      [UInt8](data).split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: ",") }.map(Array.init))
  }

  /// Whether these have nothing of what sets `file` apart from `blank`.
  func owesNothing(to file: Lines, beyond blank: Lines) -> Bool {
    all.intersection(file.all).isSubset(of: blank.all) && !file.all.isSubset(of: blank.all)
  }

  /// Whether these look like `blank`, and not like `file` adjusted. A default may hold a fresh UUID.
  func isCloser(to blank: Lines, than file: Lines) -> Bool {
    all.subtracting(blank.all).count < file.all.subtracting(blank.all).count
  }
}
