/// Writes the test that repeats a finding.
@MainActor
struct PastedTest {
  let rules: Rules
  /// The code of the set-up: a closure, or the name of a function. Nil if its file cannot be read.
  let setUp: String?

  func text(named rule: String, steps: [Step]) -> String {
    let words = rule.split { !($0.isLetter || $0.isASCII && $0.isNumber) }.map { $0.lowercased() }
    let joined = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let name = joined.isEmpty ? "Finding" : joined
    let head =
      TestLocation.isInSwiftTesting
      ? "@MainActor @Test func replay\(name)() async {" : "@MainActor func test\(name)() async {"
    let setUp = setUp ?? "<#the closure that you explored#>"
    // A comment at the end of the set-up would swallow the rest of its line.
    let opening =
      setUp.contains(#/\s//.*$/#)
      ? "(\(setUp)\n)" : setUp.hasPrefix("{") ? " \(setUp) steps:" : "(\(setUp))"
    let body = steps.map { "  \($0.line)" }
    let call = ["await Explorer(\(arguments)).replay\(opening) { user in"] + body + ["}"]
    let indented = call.flatMap { $0.split(separator: "\n", omittingEmptySubsequences: false) }
      .map { $0.isEmpty ? "" : "  \($0)" }
    return ([head] + indented + ["}"]).joined(separator: "\n")
  }

  private var arguments: String {
    let usual = Rules()
    return [
      rules.skipped.isEmpty ? nil : "skipping: \(rules.skipped.code)",
      rules.columns == usual.columns ? nil : "columns: \(rules.columns)",
      rules.lines == usual.lines ? nil : "lines: \(rules.lines)",
    ].compactMap { $0 }.joined(separator: ", ")
  }
}
