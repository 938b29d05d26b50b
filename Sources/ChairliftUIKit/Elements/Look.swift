#if os(iOS) || os(Linux)
import ChairliftLists

/// A piece's style in UIKit's terms, for one text size and direction.
@MainActor
struct Look {
  /// What a look depends on besides the style.
  struct Surroundings: Equatable {
    let textSize: UIContentSizeCategory
    let weight: UILegibilityWeight
    let isRightToLeft: Bool

    @MainActor
    init(of view: UIView) {
      textSize = view.traitCollection.preferredContentSizeCategory
      weight = view.traitCollection.legibilityWeight
      isRightToLeft = view.isRightToLeft
    }
  }

  private let piece: LiveElement
  private let traits: UITraitCollection
  private let isRightToLeft: Bool

  init(_ piece: LiveElement, in view: UIView) {
    (self.piece, traits, isRightToLeft) = (piece, view.traitCollection, view.isRightToLeft)
  }

  var lineLimit: Int? { piece.lineLimit }

  var font: UIFont {
    switch piece.textStyle.kind {
    case .title: .preferredFont(forTextStyle: .title2, compatibleWith: traits)
    case .headline: .preferredFont(forTextStyle: .headline, compatibleWith: traits)
    case .body: .preferredFont(forTextStyle: .body, compatibleWith: traits)
    case .caption: .preferredFont(forTextStyle: .footnote, compatibleWith: traits)
    case .monospaced:
      UIFontMetrics(forTextStyle: .body)
        .scaledFont(
          for: .monospacedSystemFont(ofSize: 15, weight: .regular), compatibleWith: traits)
    }
  }

  var textColor: UIColor { piece.isDisabled ? .tertiaryLabel : piece.color?.foreground ?? .label }

  var textAlignment: NSTextAlignment {
    switch piece.alignment.kind {
    case .leading: isRightToLeft ? .right : .natural
    case .center: .center
    case .trailing: isRightToLeft ? .left : .right
    }
  }
}

extension UITraitCollection {
  /// The reader's text size, as a multiple of the default, at which body text has 17 points.
  @MainActor
  var textScale: Double {
    Double(UIFont.preferredFont(forTextStyle: .body, compatibleWith: self).pointSize) / 17
  }
}

extension UIFont {
  /// How far one line is below the last.
  var linePitch: CGFloat { lineHeight + leading }
}

#endif
