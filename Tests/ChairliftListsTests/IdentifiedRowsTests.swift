import Chairlift
import ChairliftTesting
import TestSupport
import Testing

/// Counts how often anything asks for an id.
private final class Tally { var reads = 0 }

private struct Post: Identifiable {
  let number: Int
  var likes = 0
  var tally: Tally?

  var id: Int {
    tally?.reads += 1
    return number
  }
}

private struct Folder<Posts>: Identifiable {
  let id: String
  var posts: Posts
}

private func posts(_ numbers: some Sequence<Int>, tally: Tally? = nil) -> IdentifiedList<Post> {
  IdentifiedList(numbers.map { Post(number: $0, tally: tally) })
}

@MainActor
private func section(_ id: String, _ posts: some RandomAccessCollection<Post>) -> ListSection {
  ListSection(id: id, items: posts) { Element.text("p\($0.number) \($0.likes)") }
}

/// Lists that show an `IdentifiedList`.
@MainActor
struct IdentifiedRowsTests {
  @Test func nothingThatAPersonDoesReadsTheWholeList() throws {
    let tally = Tally()
    let (state, chosen) = (Box(posts(0..<30_000, tally: tally)), Box<Set<Int>>([7, -1]))
    let list = HeadlessList(lines: 5) {
      section("posts", state.value)
        .selection(chosen.value) { chosen.value = $0 }
        .onMove { $0.apply(to: &state.value) }
    }
    tally.reads = 0
    list.scroll(to: .row(20_000, at: .top))
    list.scroll(to: .row(-5))
    state.value[id: 20_001]?.likes += 1
    state.value.remove(id: 3)
    state.value.move(id: 29_000, to: 0)
    try list.select("p20002 0")
    try list.beginDrag("p20000 0")
    state.value.remove(id: 20_004)
    try list.drop(inSection: 0, item: 20_003)
    #expect(state.value[20_000...20_004].map(\.number) == [20_001, 20_002, 20_003, 20_000, 20_005])
    #expect(list.visibleText.prefix(2) == ["[ ] p20001 1", "[x] p20002 0"])
    #expect(chosen.value == [7, 20_002])
    #expect(tally.reads < 3000)
  }

  @Test func aListUpdatesAsItsArrayDoes() {
    var random = SeededRandom(seed: 1)
    let state = Box([posts(0..<150), posts(150..<300)])
    let lists = [false, true].map { asArrays in
      HeadlessList(lines: 8) {
        for (index, posts) in state.value.enumerated() {
          if asArrays { section("\(index)", Array(posts)) } else { section("\(index)", posts) }
        }
      }
    }
    for step in 0..<200 {
      let (from, to) = (random.below(2), random.below(2))
      var post = state.value[from].remove(at: random.below(state.value[from].count))
      post.likes += 1
      if random.chance(30) { post = Post(number: 300 + step) }
      state.value[to].insert(post, at: random.below(state.value[to].count + 1))
      let distance = random.below(41) - 18
      for list in lists { list.scroll(by: distance) }
      let sizes = lists.map { $0.takeUpdates().compactMap(\.batch?.count) }
      #expect(sizes[0] == sizes[1] && lists[0].visibleText == lists[1].visibleText)
    }
  }

  @Test func aSectionMayChangeBetweenAnArrayAndAList() {
    let isArray = Box(true)
    let list = HeadlessList {
      isArray.value ? section("a", Array(posts(0..<3))) : section("a", posts(1..<3))
    }
    _ = list.takeUpdates()
    isArray.value = false
    list.flush()
    #expect(list.takeUpdates().map(\.batch?.removedRows) == [[path(0, 0)]])
  }

  @Test func otherIDsThanTheElementsOwnAreDiffedAndFound() {
    let state = Box(posts(0..<100))
    let list = HeadlessList(lines: 1) {
      ListSection(id: 0, items: state.value, itemID: { -$0.number }) { Element.text("\($0.id)") }
    }
    list.scroll(to: .row(-40))
    #expect(list.visibleText == ["40"])
    _ = list.takeUpdates()
    state.value.remove(id: 2)
    list.scroll(to: .row(60))
    #expect(list.takeUpdates().map(\.batch?.removedRows) == [[path(0, 2)]])
    #expect(list.visibleText == ["40"])
  }

  @Test func rowsAreDraggedBetweenSectionsOfEveryKind() throws {
    let lists = Box([Folder(id: "a", posts: posts(0..<2)), Folder(id: "b", posts: posts(2..<4))])
    let nested = Box(IdentifiedList(lists.value))
    let arrays = Box(IdentifiedList(lists.value.map { Folder(id: $0.id, posts: Array($0.posts)) }))
    let shown = [
      HeadlessList {
        for folder in lists.value {
          section(folder.id, folder.posts).onMove { $0.apply(to: &lists.value, items: \.posts) }
        }
      },
      HeadlessList {
        for folder in nested.value {
          section(folder.id, folder.posts).onMove { $0.apply(to: &nested.value, items: \.posts) }
        }
      },
      HeadlessList {
        for folder in arrays.value {
          section(folder.id, folder.posts).onMove { $0.apply(to: &arrays.value, items: \.posts) }
        }
      },
    ]
    for list in shown {
      try list.move("p0 0", toSection: 1, item: 1)
      #expect(list.visibleText == ["p1 0", "p2 0", "p0 0", "p3 0"])
    }
  }

  @Test func aRowDroppedBesideItsNamesakeGoesBack() throws {
    let folders = Box([Folder(id: "a", posts: posts(0..<2)), Folder(id: "b", posts: posts([0]))])
    folders.value[0].posts[0].likes = 9
    let list = HeadlessList {
      for folder in folders.value {
        section(folder.id, folder.posts).onMove { $0.apply(to: &folders.value, items: \.posts) }
      }
    }
    try list.move("p0 9", toSection: 1, item: 1)
    #expect(list.visibleText == ["p0 9", "p1 0", "p0 0"])
  }

  @Test func aChildReactorFindsItsRowByIDAndEndsWithIt() async {
    struct Liker: Reactor {
      let initialState = Post(number: 0)
      func mutate(_ action: Void, state: Post) -> Effect<Int> { .timer(every: .seconds(1), 1) }
      func reduce(_ post: inout Post, _ likes: Int) { post.likes += likes }
    }
    typealias Edit = (inout IdentifiedList<Post>) -> Void
    struct Feed: Reactor {
      let initialState: IdentifiedList<Post>
      func mutate(_ edit: Edit?, state: IdentifiedList<Post>) -> Effect<Edit> {
        if let edit { return .just(edit) }
        return Liker().mutate((), row: 9000, of: \.self, in: state).map { likes in
          { Liker().reduce(row: 9000, of: &$0, likes) }
        }
      }
      func reduce(_ posts: inout IdentifiedList<Post>, _ edit: Edit) { edit(&posts) }
    }
    let (tally, clock) = (Tally(), TestClock())
    let store = Store(Feed(initialState: posts(0..<10_000, tally: tally)), clock: clock)
    tally.reads = 0
    store.send(nil)
    store.send { $0.move(id: 9000, to: 0) }
    await clock.advance(by: .seconds(2))
    #expect(store.state[0].likes == 2)
    store.send { $0.remove(id: 9000) }
    #expect(store.runningEffects.isEmpty && tally.reads < 500)
  }

  @Test func theLoggerSkipsWhatIsShared() {
    struct Seen: Identifiable, CustomReflectable {
      let id: Int
      var likes = 0
      let tally: Tally

      var customMirror: Mirror {
        tally.reads += 1
        return Mirror(self, children: ["id": id, "likes": likes], displayStyle: .struct)
      }
    }
    let tally = Tally()
    var lines: [String] = []
    let state = IdentifiedList((0..<5000).map { Seen(id: $0, tally: tally) })
    let store = Store(state, middleware: [.logger { lines.append($0) }]) { (state, id: Int) in
      if id == 0 { state[id: 2500]?.likes += 1 } else { state.move(id: id, to: 3) }
    }
    for id in [0, 4000, -1] { store.send(id) }
    #expect(lines[1] == "  [2500].likes: 0 → 1" && lines[3].hasPrefix("  [3]: inserted"))
    #expect(lines[4].hasPrefix("  [4000]: removed"))
    #expect(lines.suffix(2) == ["-1", "  (no change)"] && tally.reads < 500)
  }
}
