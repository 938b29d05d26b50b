#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// A field for several lines. It grows with its text, and scrolls once it may grow no more.
final class EditorWidget: FieldWidget, ControlWidget {
  /// The padding and the border that the style sheet gives it, on both sides together.
  private static let frame: (width: Double, height: Double) = (18, 14)
  /// More than this overflows any editor, so the rest need not be measured.
  private static let measuredLength: Int = 20_000

  private let view = Widget(gtk_text_view_new())
  private let placeholder = LabelWidget()

  init(_ context: ListContext) {
    super.init(gtk_overlay_new(), in: context)
    setClass("editor")
    gtk_text_view_set_wrap_mode(view.typed(), GTK_WRAP_WORD_CHAR)
    gtk_text_view_set_accepts_tab(view.typed(), 0)
    let scroller = Widget(gtk_scrolled_window_new())
    // A scrollbar's least length would be more than a line.
    gtk_scrolled_window_set_policy(scroller.opaque, GTK_POLICY_EXTERNAL, GTK_POLICY_EXTERNAL)
    gtk_scrolled_window_set_child(scroller.opaque, view.pointer)
    gtk_overlay_set_child(opaque, scroller.pointer)
    placeholder.setClass("secondary")
    gtk_widget_set_can_target(placeholder.pointer, 0)
    gtk_widget_set_valign(placeholder.pointer, GTK_ALIGN_START)
    gtk_overlay_add_overlay(opaque, placeholder.pointer)
    let source = Object(retaining: buffer)
    source.on("changed") { [weak self] _ in self?.textDidChange() }
    observe(changesOf: source, compositionOf: view)
  }

  override var text: String {
    var (start, end) = (GtkTextIter(), GtkTextIter())
    gtk_text_buffer_get_bounds(buffer, &start, &end)
    guard let text = gtk_text_buffer_get_text(buffer, &start, &end, 1) else { return "" }
    defer { g_free(text) }
    return String(cString: text)
  }

  override var caret: Int {
    var caret = GtkTextIter()
    gtk_text_buffer_get_iter_at_mark(buffer, &caret, gtk_text_buffer_get_insert(buffer))
    return Int(gtk_text_iter_get_offset(&caret))
  }

  override func takeFocus() {
    gtk_widget_grab_focus(view.pointer)
  }

  override func replaceText(with new: String, caret: Int32) {
    gtk_text_view_reset_im_context(view.typed())
    gtk_text_buffer_set_text(buffer, new, -1)
    var position = GtkTextIter()
    gtk_text_buffer_get_iter_at_offset(buffer, &position, caret)
    gtk_text_buffer_place_cursor(buffer, &position)
  }

  override func show(_ piece: LiveElement) {
    super.show(piece)
    placeholder.show(piece.placeholder, lineLimit: 1, alignment: .leading)
    gtk_text_view_set_input_purpose(view.typed(), piece.fieldTraits.purpose)
    gtk_text_view_set_input_hints(view.typed(), piece.fieldTraits.hints)
    view.setAccessibleLabel(piece.accessibilityLabel)
  }

  /// Pango is asked, because a text view knows its height only some time after it has a width.
  func measure(atWidth width: Double?) -> LayoutSize {
    let layout = Object(
      gtk_widget_create_pango_layout(view.pointer, String(text.prefix(Self.measuredLength))))
    pango_layout_set_wrap(layout.opaque, PANGO_WRAP_WORD_CHAR)
    // The view keeps a pixel for its caret.
    pango_layout_set_width(
      layout.opaque, width.map { max(1, pixels($0 - Self.frame.width - 1)) * PANGO_SCALE } ?? -1)
    var (textWidth, textHeight): (Int32, Int32) = (0, 0)
    pango_layout_get_pixel_size(layout.opaque, &textWidth, &textHeight)
    let count = Double(pango_layout_get_line_count(layout.opaque))
    let line = Double(textHeight) / count
    let isInBar = context.host?.isInBar(self) ?? false
    let fitting = ((context.pageHeight / (isInBar ? 4 : 2) - Self.frame.height) / line).rounded(
      .down)
    let lines = max(1, min(count, fitting, isInBar ? 6 : .infinity))
    return LayoutSize(
      width: width ?? Double(textWidth) + Self.frame.width, height: lines * line + Self.frame.height
    )
  }

  private var buffer: UnsafeMutablePointer<GtkTextBuffer>? {
    gtk_text_view_get_buffer(view.typed())
  }

  private func textDidChange() {
    // This ends an animated scroll, during which GTK would not learn of new lines to scroll to.
    let adjustment = gtk_scrollable_get_vadjustment(view.opaque)
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment))
    placeholder.setVisible(gtk_text_buffer_get_char_count(buffer) == 0)
    gtk_widget_queue_resize(pointer)
  }
}
#endif
