import ChairliftNavigation
import ChairliftText

/// The cells that a page's title and list take. A sheet's or a dialog's border goes around them.
struct Area {
  private static let dialogWidth: Int = 44

  var x: Int = 0
  var y: Int = 0
  let width: Int
  let height: Int

  /// A page counts the hint line as its own.
  var pageSize: (columns: Int, lines: Int) { (max(0, width), height + 1) }

  func contains(x: Int, y: Int) -> Bool {
    x >= self.x && x < self.x + width && y >= self.y && y < self.y + height
  }

  /// Each sheet leaves some of the last one showing, if there is room.
  func sheet(atDepth depth: Int) -> Area {
    guard width >= 30, height >= 10 else { return self }
    let inset = min(depth, 3)
    return Area(
      x: 2 * inset + 1, y: inset + 1, width: width - 4 * inset - 2, height: height - inset - 2)
  }

  /// A dialog has no title bar, and its border takes that line.
  @MainActor
  func area(for dialog: Dialog) -> Area {
    let own = max(1, min(Self.dialogWidth, width - 2))
    let texts = [dialog.title, dialog.message].compactMap { $0 }
    let wanted = texts.reduce(2 + dialog.choices.count) {
      $0 + wrap($1, to: max(1, own - 2), lineLimit: max(1, height), look: Look()).count
    }
    let tall = min(wanted, height - 1)
    return Area(x: (width - own) / 2, y: (height - 1 - tall) / 2, width: own, height: tall)
  }
}
