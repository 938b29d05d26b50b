import ChairliftState

/// Makes an action of a new value. A key path needs it to be hashable, so it goes by identity.
final class ActionMaker<Value, Action>: Hashable {
  let make: (Value) -> Action

  init(_ make: @escaping (Value) -> Action) {
    self.make = make
  }

  static func == (left: ActionMaker, right: ActionMaker) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension Store {
  /// Reads a field, and sends an action for each write.
  subscript<Value: Equatable>(field: KeyPath<State, Value>, maker: ActionMaker<Value, Action>)
    -> Value
  {
    get { self[dynamicMember: field] }
    set { send(maker.make(newValue)) }
  }
}

#if canImport(SwiftUI)
import SwiftUI

extension Store {
  /// Returns a binding that reads a field of the state, and sends an action for each new value.
  ///
  /// It is made from a key path, so SwiftUI can animate its changes.
  ///
  /// - Parameters:
  ///   - field: The part of the state to read.
  ///   - action: Makes the action to send for a new value.
  public func binding<Value: Equatable>(
    _ field: KeyPath<State, Value>, send action: @escaping (Value) -> Action
  ) -> Binding<Value> {
    Bindable(wrappedValue: self)[dynamicMember: \.[field, ActionMaker(action)]]
  }
}
#endif
