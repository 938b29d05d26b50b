#if os(iOS) || os(Linux)
import ChairliftLists

/// A view that can be patched to show any piece of its kind.
@MainActor
protocol PieceView: UIView {
  func show(_ piece: LiveElement)
  /// Comes after each `show`, and alone when the text size or the direction changes.
  func apply(_ look: Look)
  /// Its natural size, or else the one that it has at a width.
  func measure(atWidth width: CGFloat?) -> CGSize
  func place(at frame: CGRect)
}

extension PieceView {
  func apply(_ look: Look) {}
  func measure(atWidth width: CGFloat?) -> CGSize { sizeThatFits(.unlimited(width: width)) }
  func place(at frame: CGRect) { self.frame = frame }

  /// Its bounds, grown to the size of a finger.
  var touchArea: CGRect {
    let least = CGFloat(LayoutSetting.fingerLength)
    return bounds.insetBy(
      dx: min(0, (bounds.width - least) / 2), dy: min(0, (bounds.height - least) / 2))
  }

  /// For a change that no patch has made, such as typing.
  func sizeMayHaveChanged() {
    (superview as? ElementsView)?.remeasure { $0 === self }
  }
}

extension LiveElement.Kind {
  @MainActor
  func makeView() -> any PieceView {
    if let control { return control.makeView() }
    return switch self {
    case .text: TextView()
    case .image: ImageView(image: nil)
    case .progress: ProgressBarView(progressViewStyle: .default)
    case .spinner: SpinnerView(style: .medium)
    case .native: NativeContainer()
    default: PlainView()
    }
  }
}
#endif
