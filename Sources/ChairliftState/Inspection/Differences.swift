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
  let shared = (new as? any IndexedByID)?.sharedEnds(withUntyped: old) ?? (head: 0, tail: 0)
  let parts =
    before.subjectType == after.subjectType
    ? partDifferences(before, after, sharing: shared, at: path) : nil
  if let parts, !parts.isEmpty || isEqual == nil { return parts }

  let looksEqual =
    before.displayStyle == .class
    ? old as AnyObject === new as AnyObject : String(reflecting: old) == String(reflecting: new)
  if isEqual == nil, looksEqual { return [] }
  return ["\(path.isEmpty ? "state" : path): \(summary(of: old)) → \(summary(of: new))"]
}

/// The differences between the parts of two values of one type, or nil if parts do not line up.
private func partDifferences(
  _ old: Mirror, _ new: Mirror, sharing shared: (head: Int, tail: Int), at path: String
) -> [String]? {
  switch old.displayStyle {
  case .collection:
    func unshared(_ mirror: Mirror) -> [Any] {
      mirror.children.dropFirst(shared.head).dropLast(shared.tail).map(\.value)
    }
    return elementDifferences(unshared(old), unshared(new), from: shared.head, at: path)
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

private func elementDifferences(_ old: [Any], _ new: [Any], from start: Int, at path: String)
  -> [String]
{
  func place(_ offset: Int) -> String { "\(path)[\(start + offset)]" }
  func isSame(_ pair: (Any, Any)) -> Bool { differences(from: pair.0, to: pair.1).isEmpty }
  let head = zip(old, new).prefix(while: isSame).count
  let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix(while: isSame).count
  let removed = head..<old.count - tail
  let inserted = head..<new.count - tail
  let lines =
    removed == inserted
    ? removed.flatMap { differences(from: old[$0], to: new[$0], at: place($0)) }
    : removed.map { "\(place($0)): removed \(summary(of: old[$0]))" }
      + inserted.map { "\(place($0)): inserted \(summary(of: new[$0]))" }
  return lines.count <= 10 ? lines : lines.prefix(9) + ["\(path): and \(lines.count - 9) more"]
}

private func entries(of dictionary: Mirror) -> [String: Any] {
  dictionary.children.reduce(into: [:]) { entries, child in
    guard let entry = child.value as? (key: Any, value: Any) else { return }
    entries[summary(of: entry.key)] = entry.value
  }
}

extension Equatable {
  func isEqual(to other: Any) -> Bool {
    self == other as? Self
  }
}
