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
    let start = code.drop { $0 != "{" && $0 != "(" }
    var rest = start.dropFirst()
    return skipGroup(&rest) ? start[..<rest.startIndex] : nil
  }

  /// Moves past the bracket that closes the current group. False if the code ends first.
  private static func skipGroup(_ code: inout Substring) -> Bool {
    let comment = #/(?s)//[^\n]*|/\*.*?\*//#
    let rawLiteral = #/(?s)(\#+)(["/]).*?\2\1/#
    // It is looked for only where no division can be.
    let regex = #/\s*/[^\s/*](?:\\.|[^/\\\n])*//#
    var last: Character = "("
    while let next = code.first {
      let passedOver =
        code.prefixMatch(of: comment)?.0 ?? code.prefixMatch(of: rawLiteral)?.0
        ?? ("(,:=".contains(last) ? code.prefixMatch(of: regex)?.0 : nil)
      last = next
      if let passedOver {
        code = code[passedOver.endIndex...]
      } else if next == "\"" {
        guard skipString(&code) else { return false }
      } else {
        code.removeFirst()
        if next == "}" || next == ")" { return true }
        if next == "{" || next == "(", !skipGroup(&code) { return false }
      }
    }
    return false
  }

  private static func skipString(_ code: inout Substring) -> Bool {
    let quote = code.hasPrefix("\"\"\"") ? "\"\"\"" : "\""
    code.removeFirst(quote.count)
    while !code.hasPrefix(quote) {
      guard let next = code.popFirst() else { return false }
      if next == "\\", code.popFirst() == "(", !skipGroup(&code) { return false }
    }
    code.removeFirst(quote.count)
    return true
  }
}
