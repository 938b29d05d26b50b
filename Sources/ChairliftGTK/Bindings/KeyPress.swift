#if GTK && os(Linux)
import CGtk

/// A key, with its twin on the keypad made the same.
struct KeyPress {
  private static let twins: [Int32: Int32] = [
    GDK_KEY_KP_Enter: GDK_KEY_Return, GDK_KEY_ISO_Enter: GDK_KEY_Return,
    GDK_KEY_ISO_Left_Tab: GDK_KEY_Tab, GDK_KEY_KP_Tab: GDK_KEY_Tab,
    GDK_KEY_KP_Up: GDK_KEY_Up, GDK_KEY_KP_Down: GDK_KEY_Down, GDK_KEY_KP_Left: GDK_KEY_Left,
    GDK_KEY_KP_Right: GDK_KEY_Right, GDK_KEY_KP_Home: GDK_KEY_Home, GDK_KEY_KP_End: GDK_KEY_End,
    GDK_KEY_KP_Page_Up: GDK_KEY_Page_Up, GDK_KEY_KP_Page_Down: GDK_KEY_Page_Down,
    GDK_KEY_KP_Delete: GDK_KEY_Delete,
  ]

  let code: Int32
  let hasShift: Bool
  let hasControl: Bool

  init(code: Int32) {
    (self.code, hasShift, hasControl) = (code, false, false)
  }

  /// From the arguments of `key-pressed`.
  init(_ arguments: SignalArguments) {
    let key = Int32(truncatingIfNeeded: arguments.unsigned(0))
    code = Self.twins[key] ?? key
    hasShift = arguments.flags(2) & GDK_SHIFT_MASK.rawValue != 0
    hasControl = arguments.flags(2) & GDK_CONTROL_MASK.rawValue != 0
  }

  /// What it would type.
  var character: Character? {
    hasControl
      ? nil
      : Unicode.Scalar(gdk_keyval_to_unicode(guint(truncatingIfNeeded: code))).map(Character.init)
  }

  var isTab: Bool { code == GDK_KEY_Tab }
  var isVertical: Bool { code == GDK_KEY_Up || code == GDK_KEY_Down }
  var turnsPage: Bool { code == GDK_KEY_Page_Up || code == GDK_KEY_Page_Down }
  var activates: Bool { code == GDK_KEY_Return || code == GDK_KEY_space }
  var opensMenu: Bool { code == GDK_KEY_Menu || code == GDK_KEY_F10 }
}
#endif
