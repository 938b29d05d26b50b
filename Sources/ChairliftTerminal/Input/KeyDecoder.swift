/// Something that the user did at the terminal.
package enum Key: Equatable {
  case text(String)
  case paste(String)
  /// A letter pressed with Control, in lower case.
  case control(Character)
  case up, down, left, right, shiftUp, shiftDown
  case pageUp, pageDown, home, end
  case tab, backTab, enter, escape, backspace, delete
  /// Counted from zero.
  case click(x: Int, y: Int, isSecondary: Bool)
  case wheel(Int)
}

/// Turns bytes into keys, however they are split across reads. It drops what it does not know.
package struct KeyDecoder {
  private enum Step {
    case key(Key?, length: Int)
    case incomplete
  }

  private static let escape: UInt8 = 0x1B
  /// No key is this long, and a sequence that never ends must not be held and searched for ever.
  private static let sequenceLimit: Int = 64
  private static let pasteStart: [UInt8] = Array("\u{1B}[200~".utf8)
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
  private static let sequences: [String: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "1;2A": .shiftUp, "1;2B": .shiftDown,
    "H": .home, "1~": .home, "7~": .home, "F": .end, "4~": .end, "8~": .end,
    "5~": .pageUp, "6~": .pageDown, "3~": .delete, "Z": .backTab,
  ]

  private var bytes: ArraySlice<UInt8> = []

  /// Whether bytes are held back in case more follow.
  var isWaiting: Bool { !bytes.isEmpty }

  package init() {}

  package mutating func decode(_ input: [UInt8]) -> [Key] {
    let wasPasting = bytes.starts(with: Self.pasteStart)
    if bytes.isEmpty { bytes = input[...] } else { bytes += input }
    // A long paste is searched only when its end may have come.
    if wasPasting, !bytes.suffix(input.count + Self.pasteEnd.count).contains(Self.pasteEnd) {
      return []
    }
    var keys: [Key] = []
    while case .key(let key, let length) = next() {
      bytes.removeFirst(length)
      if let key { keys.append(key) }
    }
    return keys
  }

  /// Gives up waiting. A lone escape byte was the Escape key.
  package mutating func flush() -> [Key] {
    // A long paste may come in bursts.
    if bytes.starts(with: Self.pasteStart) { return [] }
    defer { bytes = [] }
    return bytes == [Self.escape] ? [.escape] : []
  }

  private func next() -> Step {
    guard let first = bytes.first else { return .incomplete }
    switch first {
    case Self.escape: return escapeSequence()
    case 0x09: return .key(.tab, length: 1)
    case 0x0A, 0x0D: return .key(.enter, length: 1)
    case 0x08, 0x7F: return .key(.backspace, length: 1)
    case 0x01...0x1A: return .key(.control(Character(Unicode.Scalar(first + 0x60))), length: 1)
    case ..<0x20: return .key(nil, length: 1)
    default: return scalar(length: max(1, (~first).leadingZeroBitCount))
    }
  }

  private func scalar(length: Int) -> Step {
    let continuations = bytes.dropFirst().prefix(length - 1).prefix { $0 & 0xC0 == 0x80 }.count
    if continuations + 1 < length, continuations + 1 == bytes.count { return .incomplete }
    let text = String(validating: bytes.prefix(continuations + 1), as: UTF8.self)
    return .key(text.map(Key.text), length: continuations + 1)
  }

  private func escapeSequence() -> Step {
    guard let second = bytes.dropFirst().first else { return .incomplete }
    if second == Self.escape { return .key(.escape, length: 1) }
    // Anything else is a key pressed with Alt, which counts as the key alone.
    guard second == UInt8(ascii: "[") || second == UInt8(ascii: "O") else {
      return .key(nil, length: 1)
    }
    if bytes.starts(with: Self.pasteStart) { return paste() }
    let start = bytes.prefix(Self.sequenceLimit)
    guard let last = start.dropFirst(2).firstIndex(where: { !(0x20...0x3F).contains($0) }) else {
      return start.count < Self.sequenceLimit ? .incomplete : .key(nil, length: start.count)
    }
    guard (0x40...0x7E).contains(bytes[last]) else {
      return .key(nil, length: last - bytes.startIndex)
    }
    let body = String(decoding: bytes[...last].dropFirst(2), as: UTF8.self)
    return .key(Self.sequences[body] ?? Self.mouse(body), length: last + 1 - bytes.startIndex)
  }

  private func paste() -> Step {
    let rest = bytes.dropFirst(Self.pasteStart.count)
    guard
      let end = rest.indices.first(where: {
        rest[$0] == Self.escape && rest[$0...].starts(with: Self.pasteEnd)
      })
    else { return .incomplete }
    // Terminals paste line breaks as carriage returns.
    let text = String(
      String(decoding: rest[..<end], as: UTF8.self).map { $0.isNewline ? "\n" : $0 })
    return .key(.paste(text), length: end + Self.pasteEnd.count - bytes.startIndex)
  }

  /// A press in SGR form: `<button;column;lineM`.
  private static func mouse(_ body: String) -> Key? {
    let numbers = body.dropFirst().dropLast().split(separator: ";").compactMap {
      UInt16($0).map(Int.init)
    }
    guard body.hasPrefix("<"), body.hasSuffix("M"), numbers.count == 3 else { return nil }
    return switch numbers[0] {
    case 0, 2: .click(x: numbers[1] - 1, y: numbers[2] - 1, isSecondary: numbers[0] == 2)
    case 64: .wheel(-1)
    case 65: .wheel(1)
    default: nil
    }
  }
}
