#if GTK && os(Linux)
import CGtk

/// A `GListModel` with a count and no contents. Its items are bare tokens, by which GTK knows
/// which widget to keep.
final class LazyModel: Object {
  @MainActor
  fileprivate final class Contents {
    var count: Int = 0
    var tokens: [Int: Object] = [:]
  }

  fileprivate nonisolated static let key: String = "chairlift-contents"
  private static let type: GType = registerModelType()
  private let contents = Contents()

  init() {
    super.init(adopting: g_object_new_with_properties(Self.type, 0, nil, nil))
    g_object_set_data_full(
      typed(), Self.key, Unmanaged.passRetained(contents).toOpaque(), releaseContents)
  }

  var count: Int { contents.count }

  /// Tells GTK of some splices. `tokens` are by position before them, and `moved` by position after.
  func apply(_ splices: [Splice], tokens: [Int: Object], moved: [Int: Object]) {
    contents.tokens = tokens
    for splice in splices {
      let shifted = contents.tokens.compactMap { position, token in
        if position < splice.position { return (position, token) }
        return position < splice.position + splice.removed
          ? nil : (position - splice.removed + splice.added, token)
      }
      let arrived = moved.filter {
        (splice.position..<splice.position + splice.added).contains($0.key)
      }
      contents.tokens = arrived.merging(shifted) { token, _ in token }
      contents.count += splice.added - splice.removed
      g_list_model_items_changed(
        opaque, guint(splice.position), guint(splice.removed), guint(splice.added))
    }
    contents.tokens = [:]
  }
}

private func registerModelType() -> GType {
  let type = g_type_register_static_simple(
    g_object_get_type(), "ChairliftLazyModel", guint(MemoryLayout<GObjectClass>.size), nil,
    guint(MemoryLayout<GObject>.size), nil, GTypeFlags(rawValue: 0))
  var info = GInterfaceInfo()
  info.interface_init = { interface, _ in
    let table = interface?.assumingMemoryBound(
      to: GListModelInterface.self)
    table?.pointee.get_item_type = { _ in g_object_get_type() }
    table?.pointee.get_n_items = { model in
      let contents = contents(of: model)
      return guint(MainActor.assumeIsolated { contents.count })
    }
    table?.pointee.get_item = { model, position in
      let contents = contents(of: model)
      let (exists, token) = MainActor.assumeIsolated {
        (position < contents.count, contents.tokens[Int(position)])
      }
      guard exists else { return nil }
      return token.map { g_object_ref($0.raw) }
        ?? UnsafeMutableRawPointer(g_object_new_with_properties(g_object_get_type(), 0, nil, nil))
    }
  }
  g_type_add_interface_static(type, g_list_model_get_type(), &info)
  return type
}

private func contents(of model: OpaquePointer?) -> LazyModel.Contents {
  Unmanaged.fromOpaque(g_object_get_data(UnsafeMutablePointer(model), LazyModel.key))
    .takeUnretainedValue()
}

private func releaseContents(_ contents: gpointer?) {
  contents.map { Unmanaged<AnyObject>.fromOpaque($0).release() }
}
#endif
