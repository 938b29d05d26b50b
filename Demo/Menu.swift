import Chairlift

/// The list of everything that the demo can open.
@MainActor
func menu(openApp: @escaping (Command) -> Void) -> Navigator {
  typealias Screens = Routes<() -> Screen>
  let routes = Store(Screens()) { (routes: inout Screens, change: (inout Screens) -> Void) in
    change(&routes)
  }
  let root = Screen("Chairlift examples") {
    ListSection(id: "examples", items: Command.all) { command in
      Element.hStack {
        Element.text(command.id).textStyle(.headline).width(88)
        Element.text(command.summary).color(.secondary)
      }
      .onSelect {
        guard let screen = command.screen else { return openApp(command) }
        routes.send { $0.push(screen) }
      }
    }
    .insets(Insets(horizontal: 8, vertical: 16))
  }
  return Navigator(root: root) {
    routes.state
  } onClose: { ids in
    routes.send { $0.close(ids) }
  } destination: { screen in
    screen()
  }
}
