import Chairlift
import Observation
import StandaloneTesting

/// An observable value. Like a plain `@Observable` class, it knows nothing of stores.
@MainActor
public final class Box<Value>: Observable {
  private let registrar = ObservationRegistrar()
  private var storage: Value

  public init(_ value: Value) {
    storage = value
  }

  public var value: Value {
    get {
      registrar.access(self, keyPath: \.storage)
      return storage
    }
    set { registrar.withMutation(of: self, keyPath: \.storage) { storage = newValue } }
  }
}

/// A section of rows named by their first letter, so that "a'" is "a" with new content.
@MainActor
public func section(_ id: String, _ rows: [String]) -> ListSection {
  ListSection(id: id, items: rows, itemID: \.first) { Element.text($0) }
}

@MainActor
public func numbers(_ items: some RandomAccessCollection<Int>, id: String = "numbers")
  -> ListSection
{
  ListSection(id: id, items: items, itemID: \.self) { Element.text("\($0)") }
}

/// A native row of some host that is not this one.
public struct ForeignRow: NativeView {
  public let kind: AnyHashable
  public let fallback: Element

  public init(kind: AnyHashable, text: String) {
    self.kind = kind
    fallback = .text(text)
  }
}

public func path(_ section: Int, _ item: Int) -> RowPath {
  RowPath(section: section, item: item)
}

/// Lets scheduled updates run, as a run loop would.
@MainActor
public func nextTurn() async {
  await TestClock().advance()
}
