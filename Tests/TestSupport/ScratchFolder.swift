import Foundation

/// A temporary folder, which goes with this object.
public final class ScratchFolder: Sendable {
  public let url = FileManager.default.temporaryDirectory.appending(
    path: "chairlift-\(UUID().uuidString)")

  public init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  public subscript(name: String) -> URL { url.appending(path: name) }

  public var names: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).sorted()
  }

  public func text(of name: String) throws -> String {
    String(decoding: try Data(contentsOf: self[name]), as: UTF8.self)
  }

  public func write(_ text: String, to name: String) throws {
    try Data(text.utf8).write(to: self[name])
  }
}

/// A sample of what a release has stored.
public func storedFile(_ name: String) -> URL {
  URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../StoredFiles/\(name)")
}
