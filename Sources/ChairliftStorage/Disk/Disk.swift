import Foundation

/// Reads and writes one file. Every failure is a ``Reason``.
struct Disk: Sendable {
  private static let sizeLimit: Int = 250_000_000
  /// As many as Linux follows. After that, the system reports the loop.
  private static let linkLimit: Int = 40

  let url: URL

  init(_ url: URL) {
    self.url = url
  }

  /// Where symbolic links lead, even to a file that is not there yet. An atomic write to a link
  /// would replace the link.
  var target: URL {
    var file = url.absoluteURL
    for _ in 0..<Self.linkLimit {
      let folder = Self.resolving(folder: file.deletingLastPathComponent())
      file = folder.appending(path: file.lastPathComponent)
      guard let next = try? FileManager.default.destinationOfSymbolicLink(atPath: file.path) else {
        break
      }
      file = next.hasPrefix("/") ? URL(filePath: next) : folder.appending(path: next)
    }
    return file
  }

  /// Nil only if there is no such file.
  func read() throws(Reason) -> Data? {
    try explaining {
      guard url.isFileURL else { throw Reason("it is not a file on this device") }
      let file = target
      guard let attributes = try Self.attributes(of: file) else { return nil }
      guard attributes[.type] as? FileAttributeType == .typeRegular else {
        throw Reason("it is not an ordinary file")
      }
      try Self.check(size: Int(attributes[.size] as? UInt64 ?? 0))
      return try Data(contentsOf: file)
    }
  }

  /// Replaces the file, or one beside it, in one step.
  func write(_ data: Data, to other: URL? = nil) throws(Reason) {
    try explaining {
      try Self.check(size: data.count)
      let (manager, file) = (FileManager.default, other ?? target)
      try manager.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      let old = try Self.attributes(of: file)
      // An atomic write asks only the folder for leave. Root has leave even where nobody should.
      if let mode = old?[.posixPermissions] as? UInt,
        mode & 0o222 == 0 || !manager.isWritableFile(atPath: file.path)
      {
        throw Reason("it is read-only")
      }
      try data.write(to: file, options: .atomic)
      Self.give(file, accessOf: old)
    }
  }

  /// Takes a name by making an empty file, as private as this one. Returns false if it is taken.
  func reserve(_ other: URL) throws(Reason) -> Bool {
    try explaining {
      guard try Self.attributes(of: other) == nil else { return false }
      try Data().write(to: other, options: .withoutOverwriting)
      var access = try Self.attributes(of: target) ?? [:]
      access[.posixPermissions] = (access[.posixPermissions] as? UInt).map { $0 | 0o600 }
      Self.give(other, accessOf: access)
      return true
    }
  }

  /// On Linux a new file takes over none of these. Each may be beyond our rights, or the file system.
  private static func give(_ file: URL, accessOf old: [FileAttributeKey: Any]?) {
    for key in [FileAttributeKey.posixPermissions, .groupOwnerAccountID, .ownerAccountID] {
      guard let value = old?[key] else { continue }
      try? FileManager.default.setAttributes([key: value], ofItemAtPath: file.path)
    }
  }

  /// Foundation resolves only a path that exists, so this starts from the part that does.
  private static func resolving(folder: URL) -> URL {
    guard !FileManager.default.fileExists(atPath: folder.path), folder.pathComponents.count > 1
    else { return folder.resolvingSymlinksInPath() }
    let parent = URL(
      filePath: "/" + folder.pathComponents.dropFirst().dropLast().joined(separator: "/"))
    return resolving(folder: parent).appending(path: folder.lastPathComponent)
  }

  private static func attributes(of file: URL) throws -> [FileAttributeKey: Any]? {
    do {
      return try FileManager.default.attributesOfItem(atPath: file.path)
    } catch let error as CocoaError where error.code == .fileReadNoSuchFile {
      return nil
    }
  }

  private static func check(size: Int) throws(Reason) {
    if size > sizeLimit { throw Reason("it is over the limit of \(sizeLimit / 1_000_000) MB") }
  }

  /// The system's own words, as in "No space left on device", say more than Foundation's.
  private func explaining<Result>(_ work: () throws -> Result) throws(Reason) -> Result {
    do {
      return try work()
    } catch let reason as Reason {
      throw reason
    } catch {
      let cause = (error as? CocoaError)?.underlying as? POSIXError
      throw Reason(
        cause.map { String(cString: strerror($0.code.rawValue)).lowercased() }
          ?? error.localizedDescription.withoutFullStop)
    }
  }
}
