import ChairliftSupport
import Observation

/// An observable "property" with no value, which knows whether anybody is tracking it.
///
/// Firing costs more than the rest of `send`, so it is skipped when nobody would hear. Observation
/// does not say who is listening, but it keeps the key path of each read from the read until the
/// observer is done. So while nothing else has this signal's key path, there is no observer.
@MainActor
final class ObserverSignal: Observable {
  private var keyPath: KeyPath<ObserverSignal, Void>
  private let registrar = ObservationRegistrar()

  init() {
    // A key path with no argument would be one object for the whole process.
    keyPath = \ObserverSignal.[marker: SourceID()]
  }

  private nonisolated subscript(marker _: SourceID) -> Void { () }

  var isTracked: Bool { !isKnownUniquelyReferenced(&keyPath) }

  func track() {
    registrar.access(self, keyPath: keyPath)
  }

  func fire() {
    registrar.withMutation(of: self, keyPath: keyPath) {}
  }
}
