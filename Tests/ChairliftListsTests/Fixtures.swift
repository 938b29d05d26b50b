import Chairlift
import ChairliftTesting
import Observation

/// An observable value. Like a plain `@Observable` class, it knows nothing of stores.
@MainActor
final class Box<Value>: Observable {
  private let registrar = ObservationRegistrar()
  private var storage: Value

  init(_ value: Value) {
    storage = value
  }

  var value: Value {
    get {
      registrar.access(self, keyPath: \.storage)
      return storage
    }
    set { registrar.withMutation(of: self, keyPath: \.storage) { storage = newValue } }
  }
}

/// A section of rows named by their first letter, so that "a'" is "a" with new content.
@MainActor
func section(_ id: String, _ rows: [String]) -> ListSection {
  ListSection(id: id, items: rows, itemID: \.first) { Element.text($0) }
}

@MainActor
func numbers(_ items: some RandomAccessCollection<Int>, id: String = "numbers") -> ListSection {
  ListSection(id: id, items: items, itemID: \.self) { Element.text("\($0)") }
}

/// A native row of some host that is not this one.
struct Widget: NativeView {
  let kind: AnyHashable
  let text: String
  var fallback: Element { .text(text) }
}

extension HeadlessList {
  /// The screen after a pending update.
  var text: [String] {
    flush()
    return visibleText
  }

  var batches: [Batch] {
    flush()
    return takeUpdates().compactMap(\.batch)
  }
}

func path(_ section: Int, _ item: Int) -> RowPath {
  RowPath(section: section, item: item)
}

/// Lets scheduled updates run, as a run loop would.
@MainActor
func nextTurn() async {
  await TestClock().advance()
}
