import Chairlift
import ChairliftTesting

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
