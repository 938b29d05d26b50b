/// Loads the images of the rows on and near the screen, once each however many rows show one.
///
/// A result is filed under its address, and a row is built with whatever its own address has. So no
/// image can land in another row, however late it comes.
@MainActor
final class RowImages {
  private typealias Key = RemoteImage.Key

  private let tracker: ReadTracker
  /// Oldest first, which is the order that they are cancelled in.
  private var loads: [(key: Key, owned: OwnedTask)] = []
  private var loaded: [Key: Element.ImageSource] = [:]
  private var failed: Set<Key> = []
  private var visibleKeys: Set<Key> = []
  private var visibleRows: Set<ObjectIdentifier> = []

  init(tracker: ReadTracker) {
    self.tracker = tracker
  }

  var tasks: [Task<Void, Never>] { loads.map(\.owned.task) }

  var isIdle: Bool { visibleKeys.isEmpty && loads.isEmpty }

  /// Fills in the images of a row's new node.
  func overlay(on node: inout Node, of row: LiveRow) {
    let requests = row.imageRequests
    guard !requests.isEmpty else { return }
    for request in requests where loaded[request.key] == nil {
      loaded[request.key] = request.cached()
    }
    node.modifyAll { node in
      if let key = node.remoteImage?.key { node.remoteImage?.loaded = loaded[key] }
    }
  }

  /// Starts and cancels loads. What has loaded is kept for as long as a row in `live` shows it.
  func follow(visible: [LiveRow], near: [LiveRow], live: () -> [LiveRow]) {
    let shown = visible.flatMap(\.imageRequests)
    let requests = shown + near.flatMap(\.imageRequests)
    guard !requests.isEmpty || !isIdle else { return }
    let (wanted, nowVisible) = (Set(requests.map(\.key)), Set(shown.map(\.key)))
    failed = failed.intersection(wanted).subtracting(nowVisible.subtracting(visibleKeys))
    for row in visible where !failed.isEmpty && !visibleRows.contains(ObjectIdentifier(row)) {
      failed.subtract(row.imageRequests.map(\.key))
    }
    loads = loads.filter { wanted.contains($0.key) }
    if !loaded.isEmpty, !visible.isEmpty, nowVisible != visibleKeys {
      let held = Set(live().flatMap(\.imageRequests).map(\.key))
      loaded = loaded.filter { held.contains($0.key) }
    }
    (visibleKeys, visibleRows) = (nowVisible, Set(visible.map(ObjectIdentifier.init)))
    var started = failed.union(loads.lazy.map(\.key))
    for request in requests where loaded[request.key] == nil {
      if started.insert(request.key).inserted { loads.append((request.key, load(request))) }
    }
  }

  private func load(_ request: ImageRequest) -> OwnedTask {
    OwnedTask { [weak self] in
      let image = try? await request.load()
      // Another load of the same image may have taken the place of this one.
      guard let self, !Task.isCancelled else { return }
      loads.removeAll { $0.key == request.key }
      loaded[request.key] = image
      if image == nil { failed.insert(request.key) } else { tracker.invalidate(.rows) }
    }
  }
}

extension LiveRow {
  var imageRequests: [ImageRequest] {
    guard watchesVisibility else { return [] }
    return traits.compactMap { if case .image(let request) = $0 { request } else { nil } }
  }
}
