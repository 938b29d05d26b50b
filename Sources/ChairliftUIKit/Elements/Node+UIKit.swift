#if os(iOS) || os(Linux)
import ChairliftLists

@MainActor
extension Node.Style {
  /// A font that follows Dynamic Type.
  var font: UIFont {
    switch textStyle?.kind ?? .body {
    case .title: .preferredFont(forTextStyle: .title2)
    case .headline: .preferredFont(forTextStyle: .headline)
    case .body: .preferredFont(forTextStyle: .body)
    case .caption: .preferredFont(forTextStyle: .footnote)
    case .monospaced:
      UIFontMetrics(forTextStyle: .body)
        .scaledFont(for: .monospacedSystemFont(ofSize: 15, weight: .regular))
    }
  }

  var textColor: UIColor { isDisabled ? .tertiaryLabel : color?.foreground ?? .label }

  func textAlignment(in view: UIView) -> NSTextAlignment {
    switch alignment?.kind {
    case .leading, nil: .natural
    case .center: .center
    case .trailing: view.effectiveUserInterfaceLayoutDirection == .rightToLeft ? .left : .right
    }
  }
}

@MainActor
extension Element.Color {
  var foreground: UIColor {
    switch kind {
    case .primary: .label
    case .secondary: .secondaryLabel
    case .accent: .tintColor
    case .success: .systemGreen
    case .warning: .systemOrange
    case .danger: .systemRed
    }
  }

  var background: UIColor {
    kind == .secondary ? .secondarySystemFill : foreground.withAlphaComponent(0.15)
  }
}
#endif
