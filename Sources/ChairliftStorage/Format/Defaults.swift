import Foundation

/// A default value, and the defaults of its fields under the keys that it encodes them with.
///
/// To merge the default's JSON into the file's would bring back the removed entries of a dictionary,
/// and give an enum two cases. So a default is used only when a type cannot do without it.
final class Defaults {
  let value: any Encodable
  /// Whether it is the value of an optional property.
  let isOptional: Bool
  /// Whether a reading has failed for lack of it.
  var isNeeded: Bool = false
  private(set) lazy var fields: [String: Defaults] = encodedFields()

  init(_ value: any Encodable, isOptional: Bool = false) {
    (self.value, self.isOptional) = (value, isOptional)
  }

  /// The defaults for any item of a collection. Two items that took one `id` would be one item.
  convenience init(item: any Encodable) {
    self.init(item)
    fields["id"] = nil
  }

  private func encodedFields() -> [String: Defaults] {
    var fields: [String: Defaults] = [:]
    // A default that cannot be encoded is reported when it is saved.
    _ = try? JSONEncoder().encode(WithNulls(value) { fields[$0] = $1 })
    return fields
  }
}

/// Whether Foundation's coders write a type by themselves, and do not ask it to.
func isCodedByFoundation(_ type: Any.Type) -> Bool {
  foundationTypes.contains { $0 == type }
}

private let foundationTypes: [any Sendable.Type] = [
  String.self, Int.self, Bool.self, Double.self, Date.self, URL.self, Data.self, Decimal.self,
  Float.self, Int8.self, Int16.self, Int32.self, Int64.self, Int128.self,
  UInt.self, UInt8.self, UInt16.self, UInt32.self, UInt64.self, UInt128.self,
]
