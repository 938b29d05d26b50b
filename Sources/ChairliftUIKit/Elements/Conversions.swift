#if os(iOS) || os(Linux)
import ChairliftLists

@MainActor
extension Element.Color {
  /// Creates a colour from the light and dark appearances of a `UIColor`, such as one from an asset
  /// catalogue.
  public init(_ color: UIColor) {
    func shade(_ style: UIUserInterfaceStyle) -> Shade {
      var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 1)
      color.resolvedColor(with: UITraitCollection(userInterfaceStyle: style))
        .getRed(&red, green: &green, blue: &blue, alpha: &alpha)
      let rgb = [red, green, blue].reduce(0) {
        $0 << 8 | UInt32((Double($1).asFraction * 255).rounded())
      }
      return Shade(rgb: rgb, opacity: Double(alpha))
    }
    self.init(kind: .own(light: shade(.light), dark: shade(.dark)))
  }

  var foreground: UIColor {
    switch kind {
    case .primary: .label
    case .secondary: .secondaryLabel
    case .accent: .tintColor
    case .success: .systemGreen
    case .warning: .systemOrange
    case .danger: .systemRed
    // UIKit may resolve a colour on any thread.
    case .own(let light, let dark):
      UIColor { @Sendable in ($0.userInterfaceStyle == .dark ? dark : light).uiColor }
    }
  }

  /// For a title on this colour. UIKit's own is always white.
  var title: UIColor? {
    guard case .own(let light, let dark) = kind else { return nil }
    let (onLight, onDark): (UInt32, UInt32) = (
      light.isBright ? 0 : 0xFFFFFF, dark.isBright ? 0 : 0xFFFFFF
    )
    return Element.Color(rgb: onLight, dark: onDark).foreground
  }

  var background: UIColor {
    switch kind {
    case .own: foreground
    case .secondary: .secondarySystemFill
    case .primary, .accent, .success, .warning, .danger: foreground.withAlphaComponent(0.15)
    }
  }
}

extension Element.Color.Shade {
  fileprivate var uiColor: UIColor {
    UIColor(
      red: CGFloat(red) / 255, green: CGFloat(green) / 255, blue: CGFloat(blue) / 255,
      alpha: CGFloat(alpha) / 255)
  }
}

extension Element.ImageSource {
  /// Wraps an image that is already decoded, such as an image loader's. Only the UIKit host can
  /// draw it.
  public static func uiImage(_ image: UIImage) -> Self {
    Self(kind: .decoded(DecodedImage(image)))
  }

  var uiImage: UIImage? {
    switch kind {
    case .symbol(let name): UIImage(systemName: name)
    case .asset(let name): UIImage(named: name)
    case .data(let bytes): UIImage(data: Data(bytes))
    case .decoded(let image): image.object as? UIImage
    }
  }
}

extension UIAction {
  convenience init(_ command: RowAction, run: @escaping () -> Void) {
    self.init(
      title: command.title, image: command.icon?.uiImage,
      attributes: command.isDestructive ? .destructive : []
    ) { _ in run() }
  }
}
#endif
