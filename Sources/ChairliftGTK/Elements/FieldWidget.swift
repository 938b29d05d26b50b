#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// What a one-line entry and an editor share.
class FieldWidget: Widget {
  /// Nil while the text is being set, as GTK signals our own changes too.
  private(set) var element: LiveElement?
  let context: ListContext
  private(set) var isComposing: Bool = false

  init(_ pointer: UnsafeMutablePointer<GtkWidget>?, in context: ListContext) {
    self.context = context
    super.init(pointer)
    let focus = add(controller: gtk_event_controller_focus_new())
    focus.on("enter") { [weak self] _ in self?.element?.didBeginEditing() }
    focus.on("leave") { [weak self] _ in self?.focusDidLeave() }
  }

  var text: String { "" }
  /// The number of Unicode scalars before the caret.
  var caret: Int { 0 }

  /// Also ends a composition.
  func replaceText(with new: String, caret: Int32) {}

  func takeFocus() {}

  func takeFocus(going direction: GtkDirectionType) -> Bool {
    takeFocus()
    return containsFocus
  }

  /// An input method has a use for every key.
  func wants(_ key: KeyPress) -> Bool { isComposing || !key.isTab && !key.turnsPage }

  func observe(changesOf source: Object, compositionOf input: Object) {
    source.on("changed") { [weak self] _ in self?.report() }
    input.on("preedit-changed") { [weak self] in
      guard let self, isComposing == $0.isEmptyString(0) else { return }
      isComposing.toggle()
      report()
    }
  }

  func show(_ piece: LiveElement) {
    element = nil
    defer { element = piece }
    let old = text
    guard piece.text.cSafe != old else { return }
    let split = old.unicodeScalars.prefix(caret).endIndex
    let head = piece.text[..<piece.caret(after: old[..<split], before: old[split...])]
    replaceText(with: piece.text.cSafe, caret: Int32(clamping: head.unicodeScalars.count))
  }

  private func report() {
    guard let element else { return }
    element.enter(text: text, isComposing: isComposing)
    context.host?.userDidType()
  }

  /// The signal also comes when the window goes to the back, and before GTK's focus has moved.
  private func focusDidLeave() {
    guard let host = context.host, !context.driver.isUpdating else { return }
    host.isFocusLeaving = true
    Task { [weak host, element] in
      host?.isFocusLeaving = false
      if !containsFocus { element?.didEndEditing() }
    }
  }
}

extension FieldTraits {
  var purpose: GtkInputPurpose {
    switch kind {
    case .email: GTK_INPUT_PURPOSE_EMAIL
    case .number: GTK_INPUT_PURPOSE_NUMBER
    case .url: GTK_INPUT_PURPOSE_URL
    case .oneTimeCode: GTK_INPUT_PURPOSE_DIGITS
    default: GTK_INPUT_PURPOSE_FREE_FORM
    }
  }

  var hints: GtkInputHints {
    let capitals: GtkInputHints =
      switch capitalization {
      case .never: GTK_INPUT_HINT_NONE
      case .words: GTK_INPUT_HINT_UPPERCASE_WORDS
      case .sentences: GTK_INPUT_HINT_UPPERCASE_SENTENCES
      case .characters: GTK_INPUT_HINT_UPPERCASE_CHARS
      }
    let spelling = autocorrects ? GTK_INPUT_HINT_NONE : GTK_INPUT_HINT_NO_SPELLCHECK
    return GtkInputHints(rawValue: capitals.rawValue | spelling.rawValue)
  }
}
#endif
