import Chairlift
import ChairliftTesting
import Foundation

// What a program could write before the library had these names. Its own must still be chosen.

@MainActor private var ownCalls = 0

extension Component {
  func cornerRadius(_ radius: CGFloat) -> Element {
    ownCalls += 1
    return body
  }

  func height(_ points: CGFloat) -> Element { cornerRadius(points) }
}

private nonisolated final class EditorModel: ViewModel<Int> {
  @MainActor @discardableResult func close() -> Bool {
    ownCalls += 1
    return true
  }
}

@MainActor func useOwnNames() throws {
  let (model, makeButton) = (EditorModel(0), Element.button)
  let button = makeButton("Close") { model.close() }.cornerRadius(8).height(0.5)
  let list = HeadlessList(Screen("", showing: button))
  let tap = list.tap
  try tap("Close")
  _ = (button.width, button.swipeActions, button.contextMenu, SectionLayout.carousel, list.toggle)
  precondition(ownCalls == 3)
}
