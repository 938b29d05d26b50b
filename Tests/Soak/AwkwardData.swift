import Chairlift
import StandaloneTesting
import TestSupport

extension Soak {
  /// Data that breaks careless hashing, layout or recursion. A step is a row, or ten bytes of text.
  static var awkwardData: Soak {
    // It frees megabytes at a time, which the allocator sometimes gives back and sometimes keeps.
    Soak(name: "awkward", steps: 1_000_000, slackInKibibytes: 3072) {
      { count, random in
        let prefix = String(repeating: "a", count: 500)
        try diff(count, &random) { _ in 7 }
        try diff(count, &random) { $0 << 40 }
        try diff(count, &random) { prefix + "\($0)" }
        try diff(count, &random, old: { "\u{E9}\($0)" }, new: { "e\u{301}\($0)" })
        try diff(count, &random, old: { [0.0, Double($0)] }, new: { [-0.0, Double($0)] })

        let words = Box(String(repeating: "long text ", count: count) + "end")
        let list = HeadlessList(columns: 0, lines: 0) {
          ListSection(id: 0) {
            (0..<1000).reduce(Element.text("deep")) { inner, _ in .vStack { inner } }
            Element.text(words.value)
          }
        }
        words.value += "!"
        list.scroll(by: 5)
        try require(list.visibleText.isEmpty, "a list of no size shows \(list.visibleText)")
        let reports = await reports { list.resize(columns: 80, lines: 24) }
        try require(list.visibleText.first == "deep" && reports.count == 1, "nesting: \(reports)")
        list.scroll(to: .bottom)
        try require(list.visibleText.last?.hasSuffix("end!") == true, "the text lost its end")
      }
    }
  }

  /// One id in a hundred is replaced, and as many trade places. The rest must be matched.
  private static func diff<ID: Hashable>(
    _ count: Int, _ random: inout SeededRandom, old makeOld: (Int) -> ID, new makeNew: (Int) -> ID
  ) throws {
    var numbers = Array(count / 100..<count + count / 100)
    for _ in 0..<count / 100 { numbers.swapAt(random.below(count), random.below(count)) }
    let (old, new) = ((0..<count).map(makeOld), numbers.map(makeNew))
    let changes = Changeset(from: old, to: new) { $0 }
    try require(changes.replay(on: old, taking: new) == new, "\(ID.self) ids do not replay")
    try require(changes.inserted.count <= count / 100, "equal \(ID.self) ids were not matched")
  }

  private static func diff<ID: Hashable>(
    _ count: Int, _ random: inout SeededRandom, id: (Int) -> ID
  ) throws {
    try diff(count, &random, old: id, new: id)
  }
}
