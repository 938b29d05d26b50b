import Dispatch

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// Everything that wakes the terminal host. Between events it uses no CPU.
@MainActor
final class TerminalEvents {
  enum Event {
    case input([UInt8])
    /// No more bytes followed an unfinished escape sequence.
    case inputPause
    case resize, repaint, spinnerTick
  }

  let stream: AsyncStream<Event>
  let continuation: AsyncStream<Event>.Continuation
  private let sources: [any DispatchSourceProtocol]

  init() {
    (stream, continuation) = AsyncStream.makeStream()
    // Dispatch's main queue is not always the main thread, so the sources have one of their own.
    let queue = DispatchQueue(label: "Chairlift.terminal")
    let input = DispatchSource.makeReadSource(
      fileDescriptor: STDIN_FILENO, queue: queue)
    input.setEventHandler { @Sendable [continuation] in
      if let bytes = System.readInput() {
        continuation.yield(.input(bytes))
      } else {
        continuation.finish()
      }
    }
    let resize = DispatchSource.makeSignalSource(
      signal: SIGWINCH, queue: queue)
    resize.setEventHandler { @Sendable [continuation] in continuation.yield(.resize) }
    sources = [input, resize]
    for source in sources { source.activate() }
  }

  func stop() {
    for source in sources { source.cancel() }
    continuation.finish()
  }

  func send(_ event: Event, after delay: Duration) -> Task<Void, any Error> {
    Task { [continuation] in
      try await Task.sleep(for: delay)
      continuation.yield(event)
    }
  }
}
