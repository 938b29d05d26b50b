import Foundation

/// Encodes a value as usual, but with `null` for each optional that is nil. `Codable` leaves such a
/// key out, and it would then look like one that an older file lacks.
struct WithNulls: Encodable {
  typealias Recorder = (_ key: String, Defaults) -> Void

  private let value: any Encodable
  private let record: Recorder?

  /// With `record`, the value's own fields go to it and are not encoded.
  init(_ value: any Encodable, record: Recorder? = nil) {
    (self.value, self.record) = (value, record)
  }

  func encode(to encoder: any Encoder) throws {
    try NullEncoder(base: encoder, record: record).encode(value)
  }
}

private struct NullEncoder: Encoder, SingleValueEncodingContainer {
  let base: any Encoder
  var record: WithNulls.Recorder?

  var codingPath: [any CodingKey] { base.codingPath }
  var userInfo: [CodingUserInfoKey: Any] { base.userInfo }

  func container<Key>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    KeyedEncodingContainer(Fields(base: base.container(keyedBy: type), record: record))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    Items(base: base.unkeyedContainer(), isSkipped: record != nil)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }

  func encodeNil() throws {
    var container = base.singleValueContainer()
    try container.encodeNil()
  }

  func encode<Value: Encodable>(_ value: Value) throws {
    guard isCodedByFoundation(Value.self) else { return try value.encode(to: self) }
    // Foundation would write it bare, and the file would not be JSON.
    if Value.self == Decimal.self, (value as? Decimal)?.isNaN == true {
      throw Reason("\(keyName(codingPath)) is not a number")
    }
    var container = base.singleValueContainer()
    try container.encode(value)
  }
}

private struct Fields<Key: CodingKey>: KeyedEncodingContainerProtocol {
  var base: KeyedEncodingContainer<Key>
  var record: WithNulls.Recorder?

  var codingPath: [any CodingKey] { base.codingPath }

  mutating func encodeNil(forKey key: Key) throws { try base.encodeNil(forKey: key) }

  mutating func encode(_ value: some Encodable, forKey key: Key) throws {
    try put(value, key, isOptional: false)
  }

  // Foundation is much quicker with the commonest types if it is told them.
  mutating func encode(_ value: String, forKey key: Key) throws {
    try record == nil ? base.encode(value, forKey: key) : put(value, key, isOptional: false)
  }

  mutating func encode(_ value: Int, forKey key: Key) throws {
    try record == nil ? base.encode(value, forKey: key) : put(value, key, isOptional: false)
  }

  mutating func encode(_ value: Bool, forKey key: Key) throws {
    try record == nil ? base.encode(value, forKey: key) : put(value, key, isOptional: false)
  }

  mutating func encodeIfPresent(_ value: (some Encodable)?, forKey key: Key) throws {
    try put(value, key)
  }

  // For these types, the protocol's own methods would be chosen over the one above.
  mutating func encodeIfPresent(_ value: Bool?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: String?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Double?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Float?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Int?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Int8?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Int16?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Int32?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Int64?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: Int128?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: UInt?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: UInt8?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: UInt16?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: UInt32?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: UInt64?, forKey key: Key) throws { try put(value, key) }
  mutating func encodeIfPresent(_ value: UInt128?, forKey key: Key) throws { try put(value, key) }

  private mutating func put(_ value: (some Encodable)?, _ key: Key) throws {
    if let value { try put(value, key, isOptional: true) } else { try encodeNil(forKey: key) }
  }

  private mutating func put<Value: Encodable>(_ value: Value, _ key: Key, isOptional: Bool) throws {
    if let record {
      record(key.stringValue, Defaults(value, isOptional: isOptional))
    } else {
      try base.encode(WithNulls(value), forKey: key)
    }
  }

  mutating func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key)
    -> KeyedEncodingContainer<Nested>
  {
    KeyedEncodingContainer(Fields<Nested>(base: base.nestedContainer(keyedBy: type, forKey: key)))
  }

  mutating func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    Items(base: base.nestedUnkeyedContainer(forKey: key))
  }

  mutating func superEncoder() -> any Encoder { NullEncoder(base: base.superEncoder()) }

  mutating func superEncoder(forKey key: Key) -> any Encoder {
    NullEncoder(base: base.superEncoder(forKey: key))
  }
}

private struct Items: UnkeyedEncodingContainer {
  var base: any UnkeyedEncodingContainer
  var isSkipped: Bool = false

  var codingPath: [any CodingKey] { base.codingPath }
  var count: Int { base.count }

  mutating func encodeNil() throws { try base.encodeNil() }

  mutating func encode<Value: Encodable>(_ value: Value) throws {
    if !isSkipped { try base.encode(WithNulls(value)) }
  }

  mutating func nestedContainer<Key>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    KeyedEncodingContainer(Fields(base: base.nestedContainer(keyedBy: type)))
  }

  mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer {
    Items(base: base.nestedUnkeyedContainer())
  }

  mutating func superEncoder() -> any Encoder { NullEncoder(base: base.superEncoder()) }
}
