/// One reading of a file. It decodes as usual, but a key that is absent takes its default.
///
/// A type that decodes itself may try one key, and fall back on another. So a default is handed out
/// only after its absence has failed the whole reading, which then starts again.
final class Reading {
  /// The key of the first list that came out with fewer items than it was given.
  private(set) var shortenedList: String?
  /// The default of the last key that was asked for in vain.
  var lastWithheld: (key: String, field: Defaults)?
  /// Keys whose `null` a type has stumbled on. It expects nil to be left out, as `Codable` does.
  private(set) var keysWithoutNull: Set<String> = []
  private var itemDefaults: [ObjectIdentifier: Defaults] = [:]

  init(itemDefaults items: [any Codable & Sendable]) {
    for item in items { itemDefaults[ObjectIdentifier(type(of: item))] = Defaults(item: item) }
  }

  func read<Value: Codable>(_ base: any Decoder, default value: Value) throws -> Value {
    let defaults = Defaults(value)
    while true {
      do {
        return try read(base, defaults: defaults)
      } catch {
        guard learn(from: error) else { throw error }
      }
    }
  }

  func read<Value: Decodable>(_ base: any Decoder, defaults: Defaults?) throws -> Value {
    guard !isCodedByFoundation(Value.self) else {
      return try naming(Value.self, at: base.codingPath) {
        try base.singleValueContainer().decode(Value.self)
      }
    }
    let decoder = DefaultingDecoder(
      base, in: self, defaults: defaults ?? itemDefaults[ObjectIdentifier(Value.self)])
    let value = try Value(from: decoder)
    if decoder.itemType is any Identifiable.Type, let list = value as? any RandomAccessCollection,
      list.count < decoder.itemCount
    {
      shortenedList = shortenedList ?? keyName(base.codingPath)
    }
    return value
  }

  /// Returns whether another try may get further.
  private func learn(from error: any Error) -> Bool {
    switch error {
    case DecodingError.keyNotFound(let key, _):
      guard let withheld = lastWithheld.take(), withheld.key == key.stringValue else {
        return false
      }
      withheld.field.isNeeded = true
      return true
    case DecodingError.valueNotFound(_, let context):
      return context.codingPath.last.map { keysWithoutNull.insert($0.stringValue).inserted } == true
    default:
      return false
    }
  }
}
