import ChairliftLists

private let symbols: [String: String] = [
  "chevron.forward": "▸", "chevron.right": "▸", "chevron.down": "▾", "checkmark": "✓",
  "xmark": "✗", "star": "☆", "star.fill": "★", "heart": "♡", "heart.fill": "♥",
]

/// These stand only for icons. As images they are drawn as their alternative text, as tests expect.
private let icons: [String: String] = [
  "arrow.up": "↑", "arrow.down": "↓", "plus": "+", "minus": "-", "pencil": "✎", "trash": "✗",
  "circle": "○", "checkmark.circle.fill": "✓",
]

extension Element.ImageSource {
  /// The character that stands for an image.
  var imageText: String? { symbolName.flatMap { symbols[$0] } }

  /// The character that stands for the icon of a button or a command.
  package var symbolText: String? { imageText ?? symbolName.flatMap { icons[$0] } }
}
