import Foundation

/// Turns a value into the bytes of a file and back: `{"value": …, "version": 1}`.
struct FileFormat<Value: Codable & Sendable>: Sendable {
  /// What some bytes came to.
  enum Contents {
    /// `shortenedList` is the key of a list that has lost items.
    case value(Value, wasMigrated: Bool, shortenedList: String?)
    case newer(version: Int)
  }

  /// Users have stored these keys, so they must never change.
  private enum Key: CodingKey {
    case value, version
  }

  private struct Envelope: Encodable {
    let value: any Encodable
    let version: Int

    func encode(to encoder: any Encoder) throws {
      var fields = encoder.container(keyedBy: Key.self)
      try fields.encode(WithNulls(value), forKey: .value)
      try fields.encode(version, forKey: .version)
    }
  }

  let defaultValue: Value
  let itemDefaults: [any Codable & Sendable]
  let version: Int
  let migrations: [FileMigration]

  var usesEveryMigration: Bool {
    Set(migrations.map(\.version)).count { $0 < version } == migrations.count
  }

  func encode(_ value: Value) throws(Reason) -> Data {
    do {
      return try encode(Envelope(value: value, version: version))
    } catch {
      throw Reason(codingError: error)
    }
  }

  func decode(_ data: Data) throws(Reason) -> Contents {
    do {
      return try decode(data, with: Reading(itemDefaults: itemDefaults), wasMigrated: false)
    } catch {
      throw Reason(decoding: data, failedWith: error)
    }
  }

  private func encode(_ envelope: Envelope) throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
    return try encoder.encode(envelope) + [UInt8(ascii: "\n")]
  }

  private func decode(_ data: Data, with reading: Reading, wasMigrated: Bool) throws -> Contents {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
    return try decoder.decode(Decoded<Contents>.self, from: data) { root in
      let fields = try root.container(keyedBy: Key.self)
      let stored = try naming(Int.self, at: [Key.version]) {
        try fields.decode(Int.self, forKey: .version)
      }
      guard stored <= version else { return .newer(version: stored) }
      guard fields.contains(.value) else { throw Reason("the key \"value\" is missing") }
      let content = try fields.superDecoder(forKey: .value)
      let steps = migrations.filter { (stored..<version).contains($0.version) }
      guard let step = steps.min(by: { $0.version < $1.version }) else {
        let value = try reading.read(content, default: defaultValue)
        return .value(value, wasMigrated: wasMigrated, shortenedList: reading.shortenedList)
      }
      let next = Envelope(value: try step.run(content, reading), version: step.version + 1)
      return try decode(encode(next), with: reading, wasMigrated: true)
    }.result
  }
}

/// Hands Foundation's decoder to a closure.
private struct Decoded<Result>: DecodableWithConfiguration {
  let result: Result

  init(from decoder: any Decoder, configuration read: (any Decoder) throws -> Result) throws {
    result = try read(decoder)
  }
}
