import Chairlift

/// The app under the mixed walk, in which most features meet: messages that page at both ends, a
/// carousel, a formatted field, a second store with a timer, and rows that capture their owner.
@MainActor
public final class MixedApp {
  struct Message: Identifiable { let id: Int }
  typealias Pages = Paging<Message, Int>
  typealias Edit = (inout World) -> Void

  struct World {
    var groups = [Array(0..<20), Array(20..<40), Array(40..<60)]
    /// The same rows, for an app that shows `IdentifiedList`s. Each version shares with the last.
    var trees: [IdentifiedList<Message>] = []
    var older = Pages(first: 1)
    var newer = Pages(first: 1)
    /// In place of those two, for an app that pages by hand: by direction, -1 or 1.
    var nextPages = [-1: 1, 1: 1]
    var loading: Set<Int> = []
    var shelf = Array(0..<30)
    /// Part of each section's id, and of each row's closures.
    var edition = 0
    var card = ""
    var link = (id: 30, trigger: 0)

    func rows(ofGroup index: Int) -> [Int] {
      (index == 0 ? [MixedApp.divider] : []) + groups[index]
    }

    mutating func updateTrees() {
      for index in trees.indices {
        let ids = rows(ofGroup: index)
        let changes = Changeset(from: trees[index].map(\.id), to: ids, id: \.self)
        for old in (changes.removed + changes.moved.map(\.from)).sorted(by: >) {
          trees[index].remove(at: old)
        }
        for new in (changes.inserted + changes.moved.map(\.to)).sorted() {
          trees[index].insert(Message(id: ids[new]), at: new)
        }
      }
    }

    mutating func add(_ ids: [Int], going sign: Int) {
      if sign < 0 { groups[0].insert(contentsOf: ids.reversed(), at: 0) } else { groups[2] += ids }
    }
  }

  struct Logic: Reactor {
    let initialState = World()
    func mutate(_ make: (World) -> Effect<Edit>, state: World) -> Effect<Edit> { make(state) }
    func reduce(_ world: inout World, _ edit: Edit) {
      edit(&world)
      world.updateTrees()
    }
  }

  /// Pages 2 to 13 are empty, which is more than a handler would try with no cursor to go by.
  static let lastPage = 16
  nonisolated static let divider = Int.min

  struct Native: NativeView {
    let kind: AnyHashable = 0
    let fallback: Element
  }

  /// For a host that works the controls of a fallback. Set it before the screen is shown.
  public var hasNativeSend = false
  let isChat: Bool
  let repeatsSectionIDs: Bool
  let isGrid: Bool
  let pagesByHand: Bool
  let hasShelf: Bool
  private let shelfLayout: SectionLayout
  let store: StoreOf<Logic>
  let status: StoreOf<Logic>
  let ledger = Ledger()
  private let clock: any Clock<Duration>
  /// The list, which the app owns as a controller would.
  public var list: AnyObject?

  /// What the app's callbacks have seen. It outlives the app.
  final class Ledger {
    var loads: Set<[Int]> = []
    var problems: [String] = []
    var requests = 0
    var focusLosses = 0
    var position: ListPosition?
    /// Runs once, in the next `onAppear`.
    var onNextAppear: (() -> Void)?
  }

  init(seed: Int, hasShelf: Bool, clock: any Clock<Duration>) {
    (isChat, repeatsSectionIDs) = (seed % 2 == 0, seed % 3 == 0)
    pagesByHand = seed % 5 == 1
    shelfLayout = seed % 3 == 1 ? .pagingCarousel(itemWidth: 90) : .carousel(itemWidth: 90)
    (self.hasShelf, isGrid, self.clock) = (hasShelf, hasShelf && seed % 4 == 3, clock)
    (store, status) = (Store(Logic(), clock: clock), Store(Logic(), clock: clock))
    let timer = Effect<Edit>.run { send in
      while true {
        try await clock.sleep(for: .milliseconds(700))
        await send { $0.edition += 1 }
      }
    }
    status.send { _ in timer.longLived() }
    let tiny = TreeShape(leafSize: 3, branchSize: 4, bucketSize: 4)
    if [1, 2, 7, 8].contains(seed % 10) {
      edit { $0.trees = Array(repeating: IdentifiedList([], shape: tiny), count: 3) }
    }
  }

  public var screen: Screen {
    Screen("") { [weak self] in
      if let self { content }
    }
  }

  func edit(_ edit: @escaping Edit) {
    store.send { _ in .just(edit) }
  }

  func hasLastPage(atStart: Bool) -> Bool {
    let world = store.state
    guard pagesByHand else { return (atStart ? world.older : world.newer).isAtEnd }
    return world.nextPages[atStart ? -1 : 1]! > Self.lastPage
  }

  static func grouped(_ text: String) -> String {
    text.filter { !$0.isWhitespace }.enumerated().map { $0 > 0 && $0 % 4 == 0 ? " \($1)" : "\($1)" }
      .joined()
  }

  @ListBuilder private var content: ListContent {
    let world = store.state
    if isChat { ListOption.chat }
    ListOption.onNearStart { self.load(\.older) }
    ListOption.onNearEnd { self.load(\.newer) }
    if pagesByHand { ListOption.pagingCursor(world.nextPages) }
    ListOption.onScroll { self.ledger.position = $0 }
    ListOption.scroll(to: .row(world.link.id), when: world.link.trigger)
    ListOption.topBar { Element.text("tick \(self.status.state.edition % 10)") }
    ListOption.bottomBar {
      Element.hStack {
        Element.textField("Card", text: self.store.state.card) { text in
          self.edit { $0.card = Self.grouped(text) }
        }
        let send = Element.button("Send") { self.edit { $0.card = "" } }
        if self.hasNativeSend { Native(fallback: send) } else { send }
      }
    }
    for index in world.groups.indices {
      messages(ofGroup: index, in: world).layout(isGrid ? .grid(minimumWidth: 100) : .list)
      if index == 0 {
        ListSection(id: "note") {
          Element.textField("Note", text: "") { _ in }.focused(true) { _ in
            self.ledger.focusLosses += 1
          }
        }
      }
      if index == 1, hasShelf {
        ListSection(id: "shelf", items: world.shelf.map { "c\($0)" }, itemID: \.self) {
          Element.text($0)
        }
        .layout(shelfLayout)
      }
    }
  }

  private func messages(ofGroup index: Int, in world: World) -> ListSection {
    let id = [world.edition, repeatsSectionIDs ? 0 : index]
    guard !world.trees.isEmpty else {
      return ListSection(id: id, items: world.rows(ofGroup: index), itemID: \.self) { self.row($0) }
        .onMove(of: Int.self) { move in
          self.edit { move.apply(to: &$0.groups[index], itemID: \.self) }
        }
    }
    return ListSection(id: id, items: world.trees[index]) { self.row($0.id) }
      .onMove(of: Int.self) { move in
        self.edit { world in
          move.apply(to: &world.trees[index])
          world.groups[index] = world.trees[index].map(\.id).filter { $0 != Self.divider }
        }
      }
  }

  private func row(_ id: Int) -> Element {
    guard id != Self.divider else { return .text("Today") }
    let load = [id, status.state.edition]
    // Tiles are padded so that they fill a phone's screen: a shorter list cannot hold a place.
    let text = Element.text("m\(id)").padding(Insets(horizontal: 0, vertical: isGrid ? 7 : 0))
    return (id % 5 == 0 ? Native(fallback: text).body : text)
      .onAppear { [self] in
        if ledger.loads.contains(where: { $0[0] == id }) {
          ledger.problems.append("\(id) appeared twice")
        }
        ledger.loads.insert(load)
        if id % 7 == 0 { status.send { _ in .just { $0.edition += 1 } } }
        ledger.onNextAppear.take()?()
      }
      .onDisappear { [ledger] in
        if ledger.loads.remove(load) == nil { ledger.problems.append("\(load) never appeared") }
      }
      .onSelect { self.edit { _ in } }
  }

  private func load(_ end: WritableKeyPath<World, Pages>) {
    let sign = end == \.older ? -1 : 1
    let fetch: @MainActor (Int) async throws -> [Int] = { [clock, ledger] page in
      ledger.requests += 1
      try await clock.sleep(for: .seconds(1))
      return (2...13).contains(page) ? [] : (0..<15).map { sign * (page * 100 + $0) }
    }
    guard !pagesByHand else { return loadByHand(going: sign, fetch) }
    store.send { world in
      world[keyPath: end].loadMore { page in
        .init(try await fetch(page).map(Message.init), next: page < Self.lastPage ? page + 1 : nil)
      }
      .map { event in
        { world in
          world[keyPath: end].apply(event)
          let ids = world[keyPath: end].items.map(\.id)
          world[keyPath: end].items = []
          world.add(ids, going: sign)
        }
      }
    }
  }

  private func loadByHand(
    going sign: Int, _ fetch: @escaping @MainActor (Int) async throws -> [Int]
  ) {
    let page = store.state.nextPages[sign]!
    guard page <= Self.lastPage, !store.state.loading.contains(sign) else { return }
    edit { $0.loading.insert(sign) }
    store.send { _ in
      .run { send in
        let ids = try await fetch(page)
        await send { world in
          world.loading.remove(sign)
          world.nextPages[sign] = page + 1
          world.add(ids, going: sign)
        }
      }
    }
  }
}
