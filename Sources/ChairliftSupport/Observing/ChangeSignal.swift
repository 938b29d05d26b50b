import Observation

/// One observable "property" with no value: whoever tracked it hears when it fires.
///
/// It is not generic, because forming a key path into a generic type is slow.
package final class ChangeSignal: Observable, Sendable {
  private let registrar = ObservationRegistrar()
  private let marker: Bool = false

  package init() {}

  package func track() {
    registrar.access(self, keyPath: \.marker)
  }

  package func fire() {
    registrar.withMutation(of: self, keyPath: \.marker) {}
  }
}
