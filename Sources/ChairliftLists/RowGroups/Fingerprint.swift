/// Equal for two collections, while both exist, only if they have the very same items and type of id.
@usableFromInline
struct Fingerprint: Equatable {
  @usableFromInline let type: ObjectIdentifier
  /// An array's address, or a tree's stamp made negative.
  @usableFromInline let mark: Int

  @inlinable
  init(type: Any.Type, mark: Int) {
    self.type = ObjectIdentifier(type)
    self.mark = mark
  }
}
