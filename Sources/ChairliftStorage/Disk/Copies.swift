import Foundation

/// The numbered files beside a saved one, such as `tasks.kept-1.json`.
struct Copies {
  private let disk: Disk
  private let original: URL

  init(of disk: Disk) {
    (self.disk, original) = (disk, disk.target)
  }

  var conflicts: [URL] {
    let folder = original.deletingLastPathComponent()
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    let numbers = names.compactMap { $0.firstMatch(of: /.*\.conflict-(\d+)/).flatMap { Int($0.1) } }
    return Set(numbers).sorted().map { url("conflict", $0) }
      .filter { names.contains($0.lastPathComponent) }
  }

  /// Makes a copy that holds `data`, unless there is one already.
  func keep(_ data: Data) throws(Reason) -> URL {
    var number = 1
    while try !create(url("kept", number), data), (try? Disk(url("kept", number)).read()) != data {
      number += 1
    }
    return url("kept", number)
  }

  func makeConflict(_ data: Data) throws(Reason) -> URL {
    var number = 1
    while try !create(url("conflict", number), data) { number += 1 }
    return url("conflict", number)
  }

  private func url(_ label: String, _ number: Int) -> URL {
    let suffix = original.pathExtension.isEmpty ? "" : "." + original.pathExtension
    return URL(filePath: "\(original.deletingPathExtension().path).\(label)-\(number)\(suffix)")
  }

  /// Returns false if the name is taken.
  private func create(_ copy: URL, _ data: Data) throws(Reason) -> Bool {
    guard try disk.reserve(copy) else { return false }
    do {
      try disk.write(data, to: copy)
      return true
    } catch {
      try? FileManager.default.removeItem(at: copy)
      throw error
    }
  }
}
