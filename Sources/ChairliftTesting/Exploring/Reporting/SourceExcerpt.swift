import Foundation

/// Reads a test's own source, so that the test of a finding can have the same set-up.
enum SourceExcerpt {
  /// The one argument of the call whose arguments start at a place: a trailing closure, or what is
  /// in its parentheses. Its later lines are indented as if its first were not.
  static func lastArgument(in path: String, _ line: Int, _ column: Int) -> String? {
    guard let source = try? String(contentsOfFile: path, encoding: .utf8) else { return nil }
    let lines = source.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
      .dropFirst(max(0, line - 1))
    guard let first = lines.first else { return nil }
    let margin = first.prefix(while: \.isWhitespace).count
    let start = Substring(first.utf8.dropFirst(max(0, column - 1)))
    let later = lines.dropFirst().map {
      $0.dropFirst(min(margin, $0.prefix(while: \.isWhitespace).count))
    }
    let code = ([start] + later).joined(separator: "\n")

    guard let group = firstGroup(in: code[...]) else { return nil }
    guard group.hasPrefix("(") else { return String(group) }
    let inner = group.dropFirst().dropLast().trimmingCharacters(in: .whitespacesAndNewlines)
    return inner.isEmpty ? firstGroup(in: code[group.endIndex...]).map(String.init) : inner
  }

  /// From the first bracket to its partner.
  private static func firstGroup(in code: Substring) -> Substring? {
    // Strings, regexes and comments are matched only so that the brackets in them are passed over.
    let token =
      #/(?s)(\#+)(["/]).*?\2\1|\\[(){}"]|""".*?"""|"(?:\\.|[^"\\])*"|//[^\n]*|/\*.*?\*/|[{}()]/#
    var (rest, depth) = (code, 0)
    var start: String.Index?
    while let match = rest.firstMatch(of: token) {
      rest = code[match.range.upperBound...]
      switch match.0 {
      case "{", "(": (start, depth) = (start ?? match.range.lowerBound, depth + 1)
      case "}", ")": depth -= 1
      default: continue
      }
      if depth <= 0 { return start.map { code[$0..<match.range.upperBound] } }
    }
    return nil
  }
}
