/// One step from an earlier version of a ``SavedFile`` to the next.
public struct FileMigration: Sendable {
  let version: Int
  let run: @Sendable (any Decoder, Reading) throws -> any Encodable

  /// Creates a step that reads the file with the type that its value had in an earlier version.
  ///
  /// - Parameters:
  ///   - version: The version that this step reads.
  ///   - oldDefault: That version's default, which gives the keys that the file lacks.
  ///   - migrate: Converts the value to the next version's type. If it throws, the file counts as
  ///     damaged.
  public init<Old: Codable & Sendable, New: Encodable & Sendable>(
    from version: Int, default oldDefault: Old, migrate: @escaping @Sendable (Old) throws -> New
  ) {
    self.version = version
    run = { decoder, reading in try migrate(reading.read(decoder, default: oldDefault)) }
  }
}
