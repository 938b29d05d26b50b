import ChairliftDiagnostics
import ChairliftSupport

/// A data source that shows the newest array that an asynchronous sequence has delivered.
///
/// It stops reading when it is released. After an error it keeps its last items.
@MainActor
public final class SequenceSource<Item>: ListDataSource {
  /// The object that holds the items and tells lists how they change.
  public let conductor = Conductor<Item>()
  private let task: Task<Void, Never>

  /// Creates a source, and starts reading a sequence.
  ///
  /// - Parameters:
  ///   - arrays: A sequence whose every element is the whole list of items.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - onError: Gets the error if the sequence throws. Without it, the error goes to the
  ///     diagnostics hook.
  public init<Arrays: AsyncSequence>(
    _ arrays: Arrays, fileID: StaticString = #fileID, line: Int = #line,
    onError: ((any Error) -> Void)? = nil
  ) where Arrays.Element == [Item] {
    task = .supervised { [conductor] in
      let burst = Burst(onEnd: conductor.announce)
      do {
        defer { burst.end() }
        var iterator = arrays.makeAsyncIterator()
        while let items = try await iterator.next(isolation: MainActor.shared), !Task.isCancelled {
          conductor.edit(nil, quietly: true) { $0 = items }
          burst.extend()
        }
      } catch {
        if Task.isCancelled || error is CancellationError { return }
        if let onError { return onError(error) }
        CallSite(fileID, line).report(
          "A data source's sequence failed and nothing caught the error: \(error).",
          remedy: "Pass `onError` to the source.", error: error)
      }
    }
  }

  deinit {
    task.cancel()
  }
}
