/// Something that a row does, as against what it shows.
enum RowTrait {
  case handler(RowEvent, () -> Void)
  indirect case action(RowAction)
  case scrollID(AnyHashable)
  case accessory(RowAccessory)
  indirect case task(RowTask)
  indirect case image(ImageRequest)
  /// A tap on it does something else, so it is no part of its section's selection.
  case outsideSelection
  /// Its elements were nested past the limit, and the inner layout is gone.
  case tooDeep

  var watchesVisibility: Bool {
    switch self {
    case .handler(let event, _): event != .select
    case .task, .image: true
    case .action, .scrollID, .accessory, .outsideSelection, .tooDeep: false
    }
  }
}

enum RowEvent {
  case select, appear, disappear, prefetch, cancelPrefetch
}

/// Work that runs while its row is on screen.
struct RowTask {
  /// Says whether two builds of a row ask for the same work.
  struct Key: Equatable {
    let fileID: StaticString
    let line: Int
    let id: any Equatable

    static func == (left: Key, right: Key) -> Bool {
      func matches<ID: Equatable>(_ id: ID) -> Bool {
        // NaN differs from itself, and would start its task again and again.
        (right.id as? ID).map { $0 == id || $0 != $0 && id != id } ?? false
      }
      return left.line == right.line && matches(left.id)
        && left.fileID.description == right.fileID.description
    }
  }

  let key: Key
  let run: @MainActor () async -> Void
}
