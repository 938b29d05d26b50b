import ChairliftDiagnostics

/// One line for each part of a value that differs, such as `user.name: "a" → "b"`.
///
/// It uses `==` where a type has it, and reflection elsewhere. Objects compare by identity.
package func differences(from old: Any, to new: Any) -> [String] {
  differences(from: old, to: new, at: "").map { $0.hasPrefix(".") ? String($0.dropFirst()) : $0 }
}

/// A value on one short line, with control characters escaped.
package func summary(of value: Any) -> String {
  let text = (value as? String)?.debugDescription ?? String(describing: value)
  let escaped = String(text.unicodeScalars.prefix(200)).escapingControls
  return text.unicodeScalars.dropFirst(200).isEmpty ? escaped : escaped + "…"
}

private func differences(from old: Any, to new: Any, at path: String) -> [String] {
  let isEqual = (old as? any Equatable)?.isEqual(to: new)
  if isEqual == true { return [] }
  let before = Mirror(reflecting: old)
  let after = Mirror(reflecting: new)
  let parts =
    if let ranges = (new as? any IndexedByID)?.unsharedRanges(fromUntyped: old) {
      elementDifferences(before, after, in: ranges, at: path)
    } else {
      before.subjectType == after.subjectType ? partDifferences(before, after, at: path) : nil
    }
  if let parts, !parts.isEmpty || isEqual == nil { return parts }

  let looksEqual =
    before.displayStyle == .class
    ? old as AnyObject === new as AnyObject : String(reflecting: old) == String(reflecting: new)
  if isEqual == nil, looksEqual { return [] }
  return ["\(path.isEmpty ? "state" : path): \(summary(of: old)) → \(summary(of: new))"]
}

/// The differences between the parts of two values of one type, or nil if parts do not line up.
private func partDifferences(_ old: Mirror, _ new: Mirror, at path: String) -> [String]? {
  switch old.displayStyle {
  case .collection:
    return elementDifferences(
      old, new, in: [(0..<old.children.count, 0..<new.children.count)], at: path)
  case .dictionary:
    let before = entries(of: old)
    let after = entries(of: new)
    return Set(before.keys).union(after.keys).sorted().flatMap {
      differences(from: before[$0] as Any, to: after[$0] as Any, at: "\(path)[\($0)]")
    }
  case .struct, .tuple, .enum, .optional:
    guard !old.children.isEmpty, old.children.map(\.label) == new.children.map(\.label) else {
      return nil
    }
    return zip(old.children, new.children).flatMap { before, after in
      let label = old.displayStyle == .optional ? "" : before.label ?? ""
      let step = label.isEmpty || label.hasPrefix(".") ? label : ".\(label)"
      return differences(from: before.value, to: after.value, at: path + step)
    }
  default:
    return nil
  }
}

/// The differences between two collections that are the same outside `ranges`.
private func elementDifferences(
  _ old: Mirror, _ new: Mirror, in ranges: [(old: Range<Int>, new: Range<Int>)], at path: String
) -> [String] {
  func elements(of mirror: Mirror, at range: Range<Int>) -> [(offset: Int, value: Any)] {
    zip(range, mirror.children.dropFirst(range.lowerBound)).map { ($0, $1.value) }
  }
  let lines = ranges.flatMap { range in
    var (removed, inserted) = (
      elements(of: old, at: range.old)[...], elements(of: new, at: range.new)[...]
    )
    let head = zip(removed, inserted).prefix { areSame($0.value, $1.value) }.count
    (removed, inserted) = (removed.dropFirst(head), inserted.dropFirst(head))
    let tail = zip(removed.reversed(), inserted.reversed()).prefix { areSame($0.value, $1.value) }
      .count
    (removed, inserted) = (removed.dropLast(tail), inserted.dropLast(tail))
    return removed.count == inserted.count
      ? zip(removed, inserted).flatMap {
        differences(from: $0.value, to: $1.value, at: "\(path)[\($1.offset)]")
      }
      : removed.map { "\(path)[\($0.offset)]: removed \(summary(of: $0.value))" }
        + inserted.map { "\(path)[\($0.offset)]: inserted \(summary(of: $0.value))" }
  }
  return lines.count <= 10 ? lines : lines.prefix(9) + ["\(path): and \(lines.count - 9) more"]
}

private func areSame(_ old: Any, _ new: Any) -> Bool { differences(from: old, to: new).isEmpty }

private func entries(of dictionary: Mirror) -> [String: Any] {
  dictionary.children.reduce(into: [:]) { entries, child in
    guard let entry = child.value as? (key: Any, value: Any) else { return }
    entries[summary(of: entry.key)] = entry.value
  }
}
