import Foundation

extension Reason {
  init(decoding data: Data, failedWith error: any Error) {
    // Foundation's own complaint about the text has no key.
    guard case DecodingError.dataCorrupted(let context) = error, context.codingPath.isEmpty,
      let fault = Self.syntaxFault(in: data)
    else {
      self.init(codingError: error)
      switch error {
      case DecodingError.keyNotFound(_, let context), DecodingError.typeMismatch(_, let context),
        DecodingError.dataCorrupted(let context):
        isMismatch = context.codingPath.first?.stringValue == "value"
      default: break
      }
      return
    }
    self.init(data.isEmpty ? "it is empty" : "it is not JSON (\(fault))")
  }

  init(codingError error: any Error) {
    switch error {
    case DecodingError.keyNotFound(let key, let context):
      self.init("the key \(keyName(context.codingPath + [key])) is missing")
    case DecodingError.valueNotFound(_, let context):
      self.init("\(keyName(context.codingPath)) has no value")
    case DecodingError.typeMismatch(_, let context), DecodingError.dataCorrupted(let context):
      self.init(at: context.codingPath, context.debugDescription)
    case EncodingError.invalidValue(_, let context):
      self.init(at: context.codingPath, context.debugDescription)
    default:
      self.init("\(error)".withoutFullStop)
    }
  }

  private init(at path: [any CodingKey], _ detail: String) {
    self.init("\(keyName(path)) is not valid (\(detail.withoutFullStop))")
  }

  /// Where `data` stops being JSON. On Linux `JSONDecoder` does not say, and this gives only an offset.
  private static func syntaxFault(in data: Data) -> String? {
    do {
      _ = try JSONSerialization.jsonObject(with: data, options: .fragmentsAllowed)
      return nil
    } catch {
      let detail = (error as? CocoaError)?.userInfo[NSDebugDescriptionErrorKey] as? String
      return detail?.withoutFullStop.replacing(/character (\d+)$/) { match in
        let before = data.drop { !Unicode.ASCII.isASCII($0) }.prefix(Int(match.1) ?? 0)
        return "line \(String(decoding: before, as: UTF8.self).count(where: \.isNewline) + 1)"
      }
    }
  }
}

/// Gives a key to the errors that Foundation throws without one, such as for 2.5 as an `Int`.
func naming<Value>(
  _ type: Value.Type, at path: @autoclosure () -> [any CodingKey], decode: () throws -> Value
) throws -> Value {
  do {
    return try decode()
  } catch let error where !(error is DecodingError) {
    throw DecodingError.dataCorrupted(
      .init(
        codingPath: path(),
        debugDescription: type == String.self
          ? "Text must be UTF-8, with valid escapes" : "It cannot be read as \(type)"))
  }
}

/// A key as a person would look for it: `"value.lists[0].name"`.
func keyName(_ path: [any CodingKey]) -> String {
  let steps = path.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }
  return path.isEmpty ? "the top level" : "\"\(steps.joined().dropFirst())\""
}

extension String {
  var withoutFullStop: String { hasSuffix(".") ? String(dropLast()) : self }
}
