import Foundation

/// How many values some JSON has under each key. The order of an array, or of a set, plays no part.
struct KeyCensus {
  private var counts: [String: Int] = [:]

  /// Whether `file` has values that `rewritten` has no place for, such as those of unknown keys.
  static func findsLoss(from file: Data, to rewritten: Data) -> Bool {
    guard file != rewritten else { return false }
    guard let old = KeyCensus(file), let new = KeyCensus(rewritten) else { return true }
    return old.counts.contains { $0.value > new.counts[$0.key, default: 0] }
  }

  private init?(_ data: Data) {
    guard let json = try? JSONSerialization.jsonObject(with: data) else { return nil }
    var waiting = [(key: "", value: json)]
    while let (key, value) = waiting.popLast() {
      counts[key, default: 0] += 1
      if let fields = value as? [String: Any] {
        waiting += fields.map { ("\(key).\($0.key)", $0.value) }
      } else if let items = value as? [Any] {
        waiting += items.map { (key + "[]", $0) }
      }
    }
  }
}
