/// The screens, stores and subscriptions that an explored app has made, and what each was made for.
@MainActor
package final class Census {
  /// One opening of a route. It is closed once the ticket that ``opening(_:_:)`` returned has gone.
  package final class Opening {
    /// As the route prints.
    package let route: String
    /// Tells apart routes that print alike. To keep the route itself would keep what it holds.
    package let routeHash: Int?
    fileprivate weak var ticket: AnyObject?

    fileprivate init(route: Any, ticket: AnyObject) {
      (self.route, self.ticket) = ("\(route)", ticket)
      routeHash = (route as? any Hashable)?.hashValue
    }

    package var isClosed: Bool { ticket == nil }
  }

  package struct Member {
    package weak var object: AnyObject?
    package let type: Any.Type
    /// Nil for what was made outside any destination.
    package let opening: Opening?
  }

  private final class Ticket {}

  private var members: [Member] = []
  private var opening: Opening?

  nonisolated init() {}

  /// Those that have not been freed, oldest first.
  package var survivors: [Member] { members.filter { $0.object != nil } }

  /// Counts an object, if an explorer is running.
  package static func count(_ object: AnyObject, as type: Any.Type? = nil) {
    guard let census = Supervisor.current?.census else { return }
    census.members.append(
      Member(object: object, type: type ?? Swift.type(of: object), opening: census.opening))
  }

  /// Counts a value for as long as it keeps the result, which is nil unless an explorer is running.
  package static func ticket(for type: Any.Type) -> AnyObject? {
    guard Supervisor.current != nil else { return nil }
    let ticket = Ticket()
    count(ticket, as: type)
    return ticket
  }

  /// Counts what `build` makes as a route's own. Keep the ticket for as long as the route is open.
  package static func opening<Result>(_ route: Any, _ build: () -> Result)
    -> (result: Result, ticket: AnyObject?)
  {
    guard let census = Supervisor.current?.census else { return (build(), nil) }
    let (ticket, outer) = (Ticket(), census.opening)
    census.opening = Opening(route: route, ticket: ticket)
    defer { census.opening = outer }
    return (build(), ticket)
  }
}
