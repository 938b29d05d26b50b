/// The screens, sheets and dialogs that are open, in one list from the bottom up.
///
/// Keep it in your state, and give it to a ``Navigator``. The root screen is not in it.
public struct Routes<Route> {
  /// One screen, sheet or dialog.
  public struct Entry: Identifiable {
    /// The entry's identity, which tells apart entries whose routes are equal.
    public let id = RouteID()
    /// Your own value that says what to show.
    public let route: Route
    /// Whether the entry is presented as a sheet or a dialog, and not pushed.
    public let isPresented: Bool
    /// Whether it was decoded. The question of such a dialog belongs to an earlier launch.
    var isRestored: Bool = false
  }

  private var entries: [Entry]

  /// Creates routes with each of `pushed` on top of the last.
  public init(_ pushed: [Route] = []) {
    entries = pushed.map { Entry(route: $0, isPresented: false) }
  }

  /// Pushes a screen, inside the top sheet if there is one.
  public mutating func push(_ route: Route) {
    entries.append(Entry(route: route, isPresented: false))
  }

  /// Presents a sheet or a dialog on top of everything.
  public mutating func present(_ route: Route) {
    entries.append(Entry(route: route, isPresented: true))
  }

  /// Removes the top entry, whatever it is. With none, it does nothing.
  public mutating func pop() {
    _ = entries.popLast()
  }

  /// Removes the entries that have these ids, as a navigator's `onClose` reports them. Unknown ids
  /// are harmless.
  public mutating func close(_ ids: [RouteID]) {
    let closed = Set(ids)
    entries.removeAll { closed.contains($0.id) }
  }
}

extension Routes where Route: Equatable {
  /// Replaces the routes, as for a deep link.
  ///
  /// The entries at the bottom that already match `routes` are kept as they are. The other entries
  /// are removed, and the remaining routes are pushed.
  public mutating func set(_ routes: [Route]) {
    let kept = zip(entries, routes).prefix { $0.route == $1 }.count
    entries.removeSubrange(kept...)
    for route in routes[kept...] { push(route) }
  }
}

extension Routes: RandomAccessCollection {
  /// The position of the bottom entry, which is always zero.
  public var startIndex: Int { 0 }
  /// The position after the top entry, which is the number of entries.
  public var endIndex: Int { entries.count }
  /// The entry at a position, counted from the bottom.
  public subscript(position: Int) -> Entry { entries[position] }
}

extension Routes: ExpressibleByArrayLiteral {
  /// Creates routes that are all pushed.
  public init(arrayLiteral pushed: Route...) { self.init(pushed) }
}

extension Routes.Entry: Equatable where Route: Equatable {
  /// Compares the routes and whether they are presented. It ignores the ids, so that a test can
  /// write out the state that it expects.
  public static func == (left: Self, right: Self) -> Bool {
    left.route == right.route && left.isPresented == right.isPresented
  }
}

extension Routes.Entry: Hashable where Route: Hashable {
  /// Hashes the route, and ignores the id.
  public func hash(into hasher: inout Hasher) { hasher.combine(route) }
}

extension Routes: Equatable where Route: Equatable {}
extension Routes: Hashable where Route: Hashable {}
extension Routes: Sendable where Route: Sendable {}
extension Routes.Entry: Sendable where Route: Sendable {}

/// Apps store this form, so its keys must never change. An id is not stored: each decoding makes new ones.
private enum StoredKey: CodingKey {
  case route, isPresented
}

extension Routes: Encodable where Route: Encodable {
  /// Encodes an array, with a `route` and an `isPresented` for each entry.
  public func encode(to encoder: any Encoder) throws {
    var list = encoder.unkeyedContainer()
    for entry in entries {
      var fields = list.nestedContainer(keyedBy: StoredKey.self)
      try fields.encode(entry.route, forKey: .route)
      try fields.encode(entry.isPresented, forKey: .isPresented)
    }
  }
}

extension Routes: Decodable where Route: Decodable {
  /// Decodes the entries up to the first that does not decode, and gives them new ids.
  ///
  /// So a screen that an update has removed costs the user their place, and not their data. A
  /// navigator closes a decoded entry unseen if it proves to be a dialog.
  public init(from decoder: any Decoder) throws {
    entries = []
    guard var list = try? decoder.unkeyedContainer() else { return }
    while !list.isAtEnd, let fields = try? list.nestedContainer(keyedBy: StoredKey.self),
      let route = try? fields.decode(Route.self, forKey: .route),
      let isPresented = try? fields.decode(Bool.self, forKey: .isPresented)
    {
      entries.append(Entry(route: route, isPresented: isPresented, isRestored: true))
    }
  }
}

// What an array would be asked, so that the compiler names the right call.
extension Routes {
  /// Points to `push` and `present`.
  @available(*, unavailable, message: "use push(_:) or present(_:)")
  public mutating func append(_ route: Route) {}

  /// Points to `pop`.
  @available(*, unavailable, message: "use pop()")
  public mutating func removeLast() {}

  /// Points to `pop`.
  @available(*, unavailable, message: "use pop()")
  public mutating func popLast() {}

  /// Points to `set`.
  @available(*, unavailable, message: "use set([])")
  public mutating func removeAll() {}
}
