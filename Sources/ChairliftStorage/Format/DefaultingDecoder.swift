/// Passes everything on to Foundation's decoder, and asks a ``Reading`` about keys that are absent.
final class DefaultingDecoder: Decoder, SingleValueDecodingContainer {
  fileprivate let reading: Reading
  /// What has been decoded from it, if it is an array.
  fileprivate(set) var itemCount: Int = 0
  fileprivate(set) var itemType: Any.Type = Never.self
  private let base: any Decoder
  private let defaults: Defaults?

  init(_ base: any Decoder, in reading: Reading, defaults: Defaults? = nil) {
    (self.base, self.reading, self.defaults) = (base, reading, defaults)
  }

  var codingPath: [any CodingKey] { base.codingPath }
  var userInfo: [CodingUserInfoKey: Any] { base.userInfo }

  func container<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    KeyedDecodingContainer(
      Fields(base: try base.container(keyedBy: type), reading: reading, defaults: defaults))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    Items(base: try base.unkeyedContainer(), decoder: self)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  func decodeNil() -> Bool { (try? base.singleValueContainer().decodeNil()) == true }

  func decode<Value: Decodable>(_: Value.Type) throws -> Value {
    try reading.read(base, defaults: defaults)
  }
}

private struct Fields<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let base: KeyedDecodingContainer<Key>
  let reading: Reading
  let defaults: Defaults?

  var codingPath: [any CodingKey] { base.codingPath }
  var allKeys: [Key] { base.allKeys }

  /// `decodeIfPresent` asks this. A type that uses it for a property that is not optional has its
  /// own answer to an absent key.
  func contains(_ key: Key) -> Bool {
    guard base.contains(key) else { return defaults?.fields[key.stringValue]?.isOptional == true }
    return !reading.keysWithoutNull.contains(key.stringValue)
      || (try? decodeNil(forKey: key)) != true
  }

  func decodeNil(forKey key: Key) throws -> Bool {
    if !base.contains(key), contains(key) { return false }
    return try base.decodeNil(forKey: key)
  }

  // Foundation is much quicker with the commonest types if it is told them.
  func decode(_ type: String.Type, forKey key: Key) throws -> String {
    try (try? base.decode(type, forKey: key)) ?? value(type, key)
  }

  func decode(_ type: Int.Type, forKey key: Key) throws -> Int {
    try (try? base.decode(type, forKey: key)) ?? value(type, key)
  }

  func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool {
    try (try? base.decode(type, forKey: key)) ?? value(type, key)
  }

  func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
    try value(type, key)
  }

  private func value<Value: Decodable>(_ type: Value.Type, _ key: Key) throws -> Value {
    guard base.contains(key) else {
      if let field = defaults?.fields[key.stringValue], let value = field.value as? Value {
        if field.isNeeded || field.isOptional { return value }
        reading.lastWithheld = (key.stringValue, field)
      }
      return try base.decode(type, forKey: key)
    }
    if isCodedByFoundation(type) {
      return try naming(type, at: codingPath + [key]) { try base.decode(type, forKey: key) }
    }
    return try reading.read(
      base.superDecoder(forKey: key), defaults: defaults?.fields[key.stringValue])
  }

  func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws
    -> KeyedDecodingContainer<Nested>
  {
    let nested = try base.nestedContainer(keyedBy: type, forKey: key)
    return KeyedDecodingContainer(Fields<Nested>(base: nested, reading: reading, defaults: nil))
  }

  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try superDecoder(forKey: key).unkeyedContainer()
  }

  func superDecoder() throws -> any Decoder {
    DefaultingDecoder(try base.superDecoder(), in: reading)
  }

  func superDecoder(forKey key: Key) throws -> any Decoder {
    DefaultingDecoder(try base.superDecoder(forKey: key), in: reading)
  }
}

private struct Items: UnkeyedDecodingContainer {
  var base: any UnkeyedDecodingContainer
  let decoder: DefaultingDecoder

  var codingPath: [any CodingKey] { base.codingPath }
  var count: Int? { base.count }
  var isAtEnd: Bool { base.isAtEnd }
  var currentIndex: Int { base.currentIndex }

  mutating func decodeNil() throws -> Bool { try base.decodeNil() }

  mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    // An item that fails must stay next, so that the caller can try another type.
    var advanced = base
    let value: Value = try decoder.reading.read(advanced.superDecoder(), defaults: nil)
    base = advanced
    (decoder.itemCount, decoder.itemType) = (decoder.itemCount + 1, type)
    return value
  }

  mutating func nestedContainer<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    let nested = try base.nestedContainer(keyedBy: type)
    return KeyedDecodingContainer(Fields(base: nested, reading: decoder.reading, defaults: nil))
  }

  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try superDecoder().unkeyedContainer()
  }

  mutating func superDecoder() throws -> any Decoder {
    DefaultingDecoder(try base.superDecoder(), in: decoder.reading)
  }
}
