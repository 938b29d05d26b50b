/// Where the caret belongs when the state rewrites the text of a field.
///
/// A formatter adds and removes separators, changes case, and cuts or rejects what was typed. So the
/// caret is placed by the letters and digits around it, and then among the separators there.
package enum Caret {
  /// Why the state's text is taking the place of a field's.
  package enum Rewrite {
    case afterTyping, afterDeletion, appsOwn
  }

  /// The index in `new` for a caret that stood between `head` and `tail`.
  package static func index(
    in new: String, after head: Substring, before tail: Substring, _ rewrite: Rewrite
  ) -> String.Index {
    if tail.isEmpty, rewrite == .appsOwn { return new.endIndex }
    let indices = new.indices.flatMap { repeatElement($0, count: fold(new[$0...$0]).count) }
    let count = min(
      indices.count, countBeforeCaret(in: fold(new), head: fold(head), tail: fold(tail)))
    let start = count == 0 ? new.startIndex : new.index(after: indices[count - 1])
    let gap = new[start...].prefix(while: \.isSeparator)
    // A formatter adds these in readiness for the next key, as in "12/" or "(555) ".
    if tail.isEmpty, rewrite == .afterTyping, new[start...].allSatisfy(" -/.,:)".contains) {
      return new.endIndex
    }

    let before = head.suffix(head.reversed().prefix(while: \.isSeparator).count)
    let after = tail.prefix(while: \.isSeparator)
    let keepsOnlyThoseAfter = !gap.starts(with: before) && gap.hasSuffix(after)
    return (keepsOnlyThoseAfter ? gap.dropLast(after.count) : gap.prefix(before.count)).endIndex
  }

  private static func countBeforeCaret(in new: [Character], head: [Character], tail: [Character])
    -> Int
  {
    // With nothing after the caret, anything that follows what was typed is a formatter's suffix.
    if tail.isEmpty {
      return new.ends(with: head) ? new.count : new.firstRange(of: head)?.upperBound ?? new.count
    }
    let wasCutShort = (head + tail).starts(with: new)
    return new.ends(with: tail) && !wasCutShort ? new.count - tail.count : head.count
  }

  /// A text without its separators, in upper case.
  private static func fold(_ text: some StringProtocol) -> [Character] {
    text.flatMap { $0.isSeparator ? "" : $0.uppercased() }
  }
}

extension Character {
  fileprivate var isSeparator: Bool {
    isWhitespace || isPunctuation || isMathSymbol || isCurrencySymbol
  }
}

extension [Character] {
  fileprivate func ends(with suffix: [Character]) -> Bool {
    reversed().starts(with: suffix.reversed())
  }
}
