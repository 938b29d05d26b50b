#if GTK && os(Linux)
import CGtk
import ChairliftLists

@MainActor
extension Element.ImageSource {
  private static let icons: [String: String] = [
    "chevron.forward": "pan-end-symbolic", "chevron.right": "pan-end-symbolic",
    "chevron.down": "pan-down-symbolic", "checkmark": "object-select-symbolic",
    "xmark": "window-close-symbolic", "star": "non-starred-symbolic",
    "star.fill": "starred-symbolic", "heart.fill": "emblem-favorite-symbolic",
    "arrow.up": "go-up-symbolic", "arrow.down": "go-down-symbolic", "plus": "list-add-symbolic",
    "minus": "list-remove-symbolic", "pencil": "document-edit-symbolic",
    "trash": "user-trash-symbolic", "person.fill": "avatar-default-symbolic",
    "photo": "image-x-generic-symbolic", "circle": "radio-symbolic",
    "checkmark.circle.fill": "object-select-symbolic", "list.bullet": "view-list-symbolic",
    "magnifyingglass": "system-search-symbolic",
  ]

  /// An icon or a picture, or nil if this cannot be loaded. One that `fills` its frame is cropped.
  func makeWidget(fills: Bool = false) -> Widget? {
    if let symbolName {
      let name = Self.icons[symbolName] ?? symbolName.cSafe
      let theme = gtk_icon_theme_get_for_display(gdk_display_get_default())
      return gtk_icon_theme_has_icon(theme, name) == 0
        ? nil : Widget(gtk_image_new_from_icon_name(name))
    }
    guard let texture = decode().map(upright) else { return nil }
    let picture = Widget(gtk_picture_new_for_paintable(texture.opaque))
    if fills { gtk_picture_set_content_fit(picture.opaque, GTK_CONTENT_FIT_COVER) }
    return picture
  }

  /// Through GdkPixbuf, as GTK's own loader ignores the orientation that a camera records.
  private func decode() -> Object? {
    guard let data = self.bytes else {
      return assetName.flatMap { gdk_pixbuf_new_from_file($0.cSafe, nil) }.map(Object.init)
    }
    let bytes = g_bytes_new(data, gsize(data.count))
    defer { g_bytes_unref(bytes) }
    let stream = Object(adopting: g_memory_input_stream_new_from_bytes(bytes))
    return gdk_pixbuf_new_from_stream(stream.typed(), nil, nil).map(Object.init)
  }

  private func upright(_ decoded: Object) -> Object {
    let image = Object(gdk_pixbuf_apply_embedded_orientation(decoded.opaque))
    let bytes = gdk_pixbuf_read_pixel_bytes(image.opaque)
    defer { g_bytes_unref(bytes) }
    return Object(
      gdk_memory_texture_new(
        gdk_pixbuf_get_width(image.opaque), gdk_pixbuf_get_height(image.opaque),
        gdk_pixbuf_get_has_alpha(image.opaque) == 0 ? GDK_MEMORY_R8G8B8 : GDK_MEMORY_R8G8B8A8,
        bytes,
        gsize(gdk_pixbuf_get_rowstride(image.opaque))))
  }
}
#endif
