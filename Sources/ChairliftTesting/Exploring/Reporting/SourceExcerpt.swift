import Foundation

/// Reads a test's own source, so that the test of a finding can have the same set-up.
enum SourceExcerpt {
  /// The last argument of the call whose arguments start at a place: a trailing closure, or what is
  /// in its parentheses. Its later lines are indented as if its first were not.
  static func lastArgument(in path: String, _ line: Int, _ column: Int) -> String? {
    guard let source = try? String(contentsOfFile: path, encoding: .utf8) else { return nil }
    let lines = source.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
      .dropFirst(max(0, line - 1))
    guard let first = lines.first else { return nil }
    let start = Substring(first.utf8.dropFirst(max(0, column - 1)))
    let code = ([start] + lines.dropFirst()).joined(separator: "\n")
    return lastArgument(in: code).map { outdenting($0, by: first.margin) }
  }

  private static func lastArgument(in code: String) -> String? {
    guard let group = firstGroup(in: code[...]) else { return nil }
    guard group.hasPrefix("(") else { return String(group) }
    let inner = group.dropFirst().dropLast().trimmingCharacters(in: .whitespacesAndNewlines)
    // The set-up has no label.
    guard inner.isEmpty || inner.starts(with: #/\w+:/#) else { return inner }
    return firstGroup(in: code[group.endIndex...]).map(String.init)
  }

  /// All lines move alike, or a multi-line string would change.
  private static func outdenting(_ code: String, by limit: Int) -> String {
    let lines = code.split(separator: "\n", omittingEmptySubsequences: false)
    let margin = lines.dropFirst().filter { !$0.allSatisfy(\.isWhitespace) }.map(\.margin)
      .reduce(limit, min)
    return (lines.prefix(1) + lines.dropFirst().map { $0.dropFirst(margin) })
      .joined(separator: "\n")
  }

  /// From the first bracket to its partner.
  private static func firstGroup(in code: Substring) -> Substring? {
    let start = code.drop { $0 != "{" && $0 != "(" }
    var rest = start.dropFirst()
    return skipGroup(&rest) ? start[..<rest.startIndex] : nil
  }

  /// Moves past the bracket that closes the current group. False if the code ends first.
  private static func skipGroup(_ code: inout Substring) -> Bool {
    // A bare regex is looked for only where no division can be.
    let ignored = #/(?s)//[^\n]*|(\#+)/.*?/\1|(?:[,:=]|return)\s*/[^\s/*](?:\\.|[^/\\\n])*//#
    let leadingRegex = #/\s*/[^\s/*](?:\\.|[^/\\\n])*//#
    let quote = #/(\#*)("""|")/#
    if let match = code.prefixMatch(of: leadingRegex) { code = code[match.range.upperBound...] }
    while let next = code.first {
      if let match = code.prefixMatch(of: ignored) {
        code = code[match.range.upperBound...]
      } else if let match = code.prefixMatch(of: quote) {
        code = code[match.range.upperBound...]
        guard skipString(&code, end: match.2 + match.1, escape: "\\" + match.1) else {
          return false
        }
      } else if code.hasPrefix("/*") {
        skipComment(&code)
      } else {
        code.removeFirst()
        if next == "}" || next == ")" { return true }
        if next == "{" || next == "(", !skipGroup(&code) { return false }
      }
    }
    return false
  }

  private static func skipString(_ code: inout Substring, end: Substring, escape: Substring) -> Bool
  {
    while !code.hasPrefix(end) {
      let isEscaped = code.hasPrefix(escape)
      if isEscaped { code.removeFirst(escape.count) }
      guard let next = code.popFirst() else { return false }
      if isEscaped, next == "(", !skipGroup(&code) { return false }
    }
    code.removeFirst(end.count)
    return true
  }

  private static func skipComment(_ code: inout Substring) {
    code.removeFirst(2)
    while !code.isEmpty, !code.hasPrefix("*/") {
      if code.hasPrefix("/*") { skipComment(&code) } else { code.removeFirst() }
    }
    code = code.dropFirst(2)
  }
}

extension Substring {
  fileprivate var margin: Int { prefix(while: \.isWhitespace).count }
}
