import ChairliftDiff
import Foundation
import TestSupport
import Testing

private struct Note: Identifiable, Hashable, Codable, Comparable {
  var id: String
  var tags: [Int] = []

  static func < (left: Note, right: Note) -> Bool { left.id < right.id }
}

private func notes(_ ids: String) -> IdentifiedList<Note> {
  IdentifiedList(ids.map { Note(id: String($0)) })
}

extension IdentifiedList<Note> {
  fileprivate var text: String { map(\.id).joined() }
}

struct IdentifiedListTests {
  @Test func ofRepeatedIDsTheFirstIsKept() throws {
    let literal: IdentifiedList = [Note(id: "a", tags: [1]), Note(id: "b"), Note(id: "a")]
    let json = #"[{"id":"a","tags":[1]},{"id":"b","tags":[]},{"id":"a","tags":[]}]"#
    #expect(Array(literal) == [Note(id: "a", tags: [1]), Note(id: "b")])
    #expect(try JSONDecoder().decode(IdentifiedList<Note>.self, from: Data(json.utf8)) == literal)
  }

  @Test func itIsCodedPrintedAndReflectedAsAnArray() throws {
    let (list, encoder) = (notes("ab"), JSONEncoder())
    encoder.outputFormatting = .sortedKeys
    #expect(try encoder.encode(list) == encoder.encode(Array(list)))
    #expect("\(list)" == "\(Array(list))")
    #expect(Mirror(reflecting: list).children.map { $0.value as? Note } == Array(list))
  }

  @Test func listsAreEqualAndHashAlikeHoweverTheyWereMade() {
    let whole = IdentifiedList((0..<200).map { Row(id: $0) })
    var grown = IdentifiedList<Row>()
    for row in whole.reversed() { grown.insert(row, at: 0) }
    #expect(Set([whole, grown]).count == 1)
    grown[199].version = 1
    #expect(whole != grown)
  }

  @Test func equalityIsTheElementsOwnEvenIfItIgnoresIDs() {
    struct Anonymous: Identifiable, Equatable {
      let id: Int
      static func == (left: Anonymous, right: Anonymous) -> Bool { true }
    }
    let old = IdentifiedList((0..<200).map(Anonymous.init))
    var new = old
    new.move(id: 0, to: 199)
    #expect(old == new)
  }

  @Test func equalIDsThatDifferInTheirBytesAreOneID() {
    var list = notes("\u{E9}K")
    #expect(list.index(of: "e\u{301}") == 0 && list.index(of: "\u{212A}") == 1)
    #expect(list.append(Note(id: "e\u{301}")) == (false, 0))
  }

  @Test func idsThatEqualNothingAreKeptAndCanBeEditedByIndex() {
    struct Reading: Identifiable {
      var id: Double
      var value = 0
    }
    var list = IdentifiedList(repeatElement(Reading(id: .nan), count: 40))
    list[20].value = 1
    list.remove(at: 0)
    #expect(list.firstIndex { $0.value == 1 } == 19 && list.count == 39)
    #expect(list[id: .nan] == nil)
  }

  @Test func theSubscriptByIDWorksAsADictionarysDoes() {
    var list = notes("abc")
    list[id: "z"]?.tags = [1]
    list[id: "z"] = nil
    #expect(list == notes("abc"))
    list[id: "d"] = Note(id: "d")
    list[id: "a"] = nil
    #expect(list.text == "bcd")
    list[id: "z"] = Note(id: "b", tags: [1])
    #expect(list.text == "bcd" && list[0].tags == [1])
  }

  @Test func anElementWithANewIDStaysWhereItIsAndDisplacesItsNamesake() {
    var list = notes("abcd")
    list[id: "b"]?.id = "x"
    #expect(list.text == "axcd" && list.index(of: "x") == 1 && !list.contains(id: "b"))
    list[2].tags = [1]
    list[2].id = "y"
    list[id: "y"]?.id = "a"
    #expect(list.ids == ["x", "a", "d"] && list[id: "a"]?.tags == [1])
  }

  #if os(Linux) && compiler(>=6.2)
  @Test func anEditByIndexNeverRemovesAnElementInSilence() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      var list = notes("ab")
      list[0].id = "b"
    }
    let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(message.contains("An element was given another's id."))
  }
  #endif

  @Test func genericAlgorithmsAndSwapsByHandLoseNothing() {
    func reverse(_ items: inout some MutableCollection & BidirectionalCollection) {
      items.reverse()
    }
    var list = notes("abcde")
    (list[0], list[1]) = (list[1], list[0])
    #expect(list.text == "bacde")
    reverse(&list)
    #expect(list.text == "edcab")
    list[1...].sort()
    #expect(list.text == "eabcd")
    let start = list.partition { $0.id < "c" }
    #expect(list[start...].sorted().map(\.id) == ["a", "b"] && list.count == 5)
  }

  @Test func anElementIsEditedInPlace() {
    var list: IdentifiedList = [Note(id: "a", tags: [1, 2])]
    func address() -> Int { list[0].tags.withUnsafeBytes { Int(bitPattern: $0.baseAddress) } }
    let before = address()
    list[id: "a"]?.tags[0] = 3
    #expect(address() == before)
    list[0].tags[1] = 4
    #expect(address() == before && list[0].tags == [3, 4])
  }

  @Test func aThrownErrorLeavesTheListWhole() {
    func fail(_ note: inout Note?) throws { throw CancellationError() }
    var list = notes("bac")
    #expect(throws: CancellationError.self) { try fail(&list[id: "a"]) }
    #expect(throws: CancellationError.self) { try list.sort { _, _ in throw CancellationError() } }
    #expect(throws: CancellationError.self) {
      try list.removeAll { if $0.id == "c" { throw CancellationError() } else { true } }
    }
    #expect(list == notes("bac"))
  }

  @Test func theRestOfAnArraysMethods() {
    var list = notes("abcdefgh")
    #expect(list.filter { $0.id > "e" }.text == "fgh")
    #expect(
      [list.removeFirst(), list.removeLast(), list.popLast()].map { $0?.id } == ["a", "h", "g"])
    list.removeFirst(1)
    list.removeLast(2)
    list += notes("xcy")
    #expect(list.text == "cdxy")
    list.reverse()
    #expect(list.text == "yxdc")
    var (random, same) = (SeededRandom(seed: 1), SeededRandom(seed: 1))
    let expected = Array(list).shuffled(using: &same)
    list.shuffle(using: &random)
    #expect(Array(list) == expected)
    list.sort()
    #expect(list.text == "cdxy")
    list.removeAll()
    #expect(list.popLast() == nil && list.remove(id: "c") == nil)
  }

  @Test func itDiffsAgainstAnArrayAndByAnotherID() {
    let old = notes("abc")
    var new = old
    new[id: "b"]?.tags = [1]
    let edit = Changeset(updated: [Move(from: 1, to: 1)])
    #expect(Changeset(from: old, to: Array(new)) == edit)
    #expect(Changeset(from: Array(old), to: new) == edit)
    #expect(Changeset(from: old, to: new) { $0.id.uppercased() } == edit)
  }

  @Test func copiesAreEditedOnSeveralThreadsAtOnce() async {
    let shared = IdentifiedList((0..<2000).map { Row(id: $0) })
    await withTaskGroup(of: Void.self) { group in
      for worker in 0..<4 {
        group.addTask {
          var own = shared
          let ids = Array(stride(from: worker, to: 2000, by: 20))
          for id in ids { own.remove(id: id) }
          #expect(Changeset(from: shared, to: own) == Changeset(removed: ids))
        }
      }
    }
    #expect(shared.map(\.id) == Array(0..<2000))
  }
}
