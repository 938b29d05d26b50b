import Foundation

/// One file, and the copies beside it. Every failure is a ``Reason``.
struct Disk: Sendable {
  static let sizeLimit: Int = 250_000_000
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
      let permissions = try Self.attributes(of: file)?[.posixPermissions] as? UInt
      // An atomic write asks only the folder for leave.
      if let permissions, permissions & 0o222 == 0 { throw Reason("it is read-only") }
      try data.write(to: file, options: .atomic)
      // On Linux the new file does not get them. Some file systems have none to set.
      if let permissions {
        try? manager.setAttributes([.posixPermissions: permissions], ofItemAtPath: file.path)
      }
    }
  }

  /// Puts `data` in a new file such as `tasks.kept-1.json`, unless one of those holds it already.
  func keep(_ data: Data, as label: String) throws(Reason) -> URL {
    let file = target
    let (stem, suffix) = (file.deletingPathExtension().path, file.pathExtension)
    var number = 0
    while true {
      number += 1
      let copy = URL(filePath: "\(stem).\(label)-\(number)\(suffix.isEmpty ? "" : ".")\(suffix)")
      if try create(copy, like: file) { return try fill(copy, with: data) }
      if (try? Disk(copy).read()) == data { return copy }
    }
  }

  /// Takes a name by making an empty file, so that no other process can. False if it is taken.
  private func create(_ copy: URL, like file: URL) throws(Reason) -> Bool {
    try explaining {
      guard try Self.attributes(of: copy) == nil else { return false }
      try Data().write(to: copy, options: .withoutOverwriting)
      // As private as the file, but writable.
      if let mode = try Self.attributes(of: file)?[.posixPermissions] as? UInt {
        try? FileManager.default.setAttributes(
          [.posixPermissions: mode | 0o200], ofItemAtPath: copy.path)
      }
      return true
    }
  }

  private func fill(_ copy: URL, with data: Data) throws(Reason) -> URL {
    do {
      try write(data, to: copy)
      return copy
    } catch {
      try? FileManager.default.removeItem(at: copy)
      throw error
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
