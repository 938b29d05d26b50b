import Foundation

/// What went wrong with a ``SavedFile``. Its description names the file, and is written for the user.
public struct SavedFileProblem: LocalizedError, Equatable, CustomStringConvertible {
  /// The sorts of problem.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The name of the constant.
    public let description: String

    /// The file does not decode. The value is the default, and the file is kept under another name.
    public static let damaged = Kind(description: "damaged")
    /// Some items were left out, such as those with a repeated id. The file is kept under another
    /// name.
    public static let partlyRead = Kind(description: "partlyRead")
    /// The file is there, but cannot be read or is too large. It is not written over.
    public static let unreadable = Kind(description: "unreadable")
    /// A later version of the app wrote the file. It is not written over.
    public static let newer = Kind(description: "newer")
    /// A write failed, and will be tried again.
    public static let notSaved = Kind(description: "notSaved")
    /// Another program has changed the file. Saves go to a file beside it until you call `reload()`
    /// or `overwrite()`.
    public static let changedElsewhere = Kind(description: "changedElsewhere")
    /// A state that did not start from the file's value was saved. The file is kept under another name.
    public static let replaced = Kind(description: "replaced")
    /// A call of `save(_:to:)` was refused, because something else in this process already saves to
    /// the file.
    public static let secondWriter = Kind(description: "secondWriter")
  }

  /// What sort of problem it is.
  public let kind: Kind
  /// The file beside the saved one that holds the kept data or the conflicting changes, if any.
  public let copy: URL?

  private let url: URL
  private let reason: String

  init(_ kind: Kind, _ url: URL, because reason: String = "", copy: URL? = nil) {
    (self.kind, self.url, self.reason, self.copy) = (kind, url, reason, copy)
  }

  /// Whether no change can be saved anywhere for now. If so, the app should not accept edits.
  public var blocksSaving: Bool { [.unreadable, .newer, .secondWriter].contains(kind) }

  /// What happened, and what became of the data.
  public var description: String {
    let (file, other) = (url.isFileURL ? url.path : url.absoluteString, copy?.lastPathComponent)
    let kept = other.map { "It is kept as \($0)." } ?? "It will be kept under another name."
    return switch kind {
    case .damaged: "\(file) is damaged: \(reason). \(kept)"
    case .partlyRead: "\(file) was only partly read: \(reason). \(kept)"
    case .unreadable: "\(file) cannot be read: \(reason). It is left as it is."
    case .newer: "\(file) is from a newer version of this app: \(reason). It is left as it is."
    case .notSaved: "\(file) could not be saved: \(reason)."
    case .changedElsewhere:
      "\(file) holds changes from elsewhere." + (other.map { " Yours are saved as \($0)." } ?? "")
    case .replaced: "\(file) was replaced by a state that did not come from it. \(kept)"
    default: "\(file) was in use by another part of this app, so these changes are not saved."
    }
  }

  /// The problem's ``description``, which `localizedDescription` also returns.
  public var errorDescription: String? { description }
}
