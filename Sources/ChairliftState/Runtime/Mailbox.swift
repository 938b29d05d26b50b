import ChairliftSupport

/// Carries values from any thread to the main actor in order, which separate tasks would not.
final class Mailbox<Value: Sendable>: Sendable {
  private let letters = Locked<[Value]>([])
  private let receive: @MainActor (Value) -> Void

  init(receive: @escaping @MainActor (Value) -> Void) {
    self.receive = receive
  }

  func post(_ value: Value) {
    let isFirst = letters.withLock {
      $0.append(value)
      return $0.count == 1
    }
    if isFirst { Task { @MainActor in deliver() } }
  }

  @MainActor
  func deliver() {
    var round: [Value] = []
    letters.withLock { swap(&$0, &round) }
    for value in round { receive(value) }
  }
}
