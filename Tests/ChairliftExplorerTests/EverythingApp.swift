import Chairlift
import ChairliftTesting

/// An app with everything that a person can use, much of it under one name. It tells of each event.
@MainActor
struct EverythingApp {
  enum Route: Hashable {
    case detail, sheet, question
  }

  struct State {
    var routes = Routes<Route>()
    var tab = "Home"
    var items = [1, 2, 3]
    var selection: Set<Int> = []
    var texts = ["", "", ""]
    var isEditing = false
    var level = 1
  }

  let store: Store<State, Edit<State>>
  let clock: TestClock
  let tell: (String) -> Void

  init(_ run: Explorer.Run, tell: @escaping (String) -> Void) {
    (store, clock, self.tell) = (editable(State(), run), run.clock, tell)
  }

  private func action(_ event: String, _ edit: @escaping Edit<State> = { _ in }) -> () -> Void {
    {
      tell(event)
      store.send(edit)
    }
  }

  var navigator: Navigator {
    let home = Navigator(root: home) {
      store.routes
    } onClose: { ids in
      action("closed \(ids.count)") { $0.routes.close(ids) }()
    } destination: { route in
      switch route {
      case .detail:
        screen("Detail") {
          Element.button("Deeper", action: action("deeper") { $0.routes.push(.sheet) })
        }
      case .sheet: form
      case .question: Dialog("Sure?") { RowAction("Yes", action: action("dialog")) }
      }
    }
    return Navigator(tabs: [
      NavigatorTab("Home", title: "Home", navigator: home),
      NavigatorTab("Long", title: "Long", navigator: Navigator(root: long)),
    ]) {
      store.tab
    } onSelect: { tab in
      action("tab") { $0.tab = tab }()
    }
  }

  private var home: Screen {
    Screen("Home") {
      ListOption.editing(store.isEditing)
      ListOption.barButton("Same", action: action("bar") { $0.isEditing.toggle() })
      ListOption.barButton("Same", action: action("bar twin"))
      ListOption.barMenu("More") {
        RowAction("Ask", action: action("bar-menu") { $0.routes.present(.question) })
        RowAction("Form", action: action("bar-menu") { $0.routes.present(.sheet) })
      }
      ListOption.onRefresh {
        try? await clock.sleep(for: .seconds(40))
        tell("refresh")
      }
      ListSection(id: "items", items: store.items, itemID: \.self) { item in
        Element.hStack {
          Element.text("Same")
          Element.button("Same", action: action("button \(item)"))
        }
        .onSelect(action("select \(item)") { $0.routes.push(.detail) })
        .swipeActions { RowAction("Delete", isDestructive: true, action: action("swipe \(item)")) }
        .swipeActions(edge: .leading) { RowAction("Pin", action: action("leading \(item)")) }
        .contextMenu { RowAction("Copy", action: action("menu \(item)")) }
      }
      .onMove(of: Int.self) { move in action("move") { move.apply(to: &$0.items, itemID: \.self) }()
      }
      ListSection(id: "swatches", items: [7, 8], itemID: \.self) { _ in Element.spacer }
        .selection(store.selection) { ids in
          action("choose \(ids.sorted())") { $0.selection = ids }()
        }
    }
  }

  private var form: Screen {
    screen("Form") {
      for index in 0..<3 {
        Element.hStack {
          Element.text(index == 1 ? "Second" : "Field")
          Element.textField("Text", text: store.texts[index]) { text in
            action("text \(text)") { $0.texts[index] = text }()
          }
          .onSubmit(action("submit \(index)"))
        }
      }
      Element.toggle("Switch", isOn: false) { tell("toggle \($0)") }
      Element.picker("Level", selection: store.level, options: [1, 2, 3]) { level in
        action("pick") { $0.level = level }()
      }
      Element.slider("Volume", value: 0.5, in: 0...1) { tell("slide \($0)") }
      Element.stepper("Count", value: 5, in: 0...9) { tell("step \($0)") }
      Element.button("Never") { tell("disabled") }.disabled(true)
    }
  }

  private var long: Screen {
    Screen("Long") {
      ListSection(id: "cards", items: Array(0..<30), itemID: \.self) { card in
        Element.text("Card \(card)").onAppear { if card == 29 { tell("carousel") } }
      }
      .layout(.carousel(itemWidth: 160))
      ListSection(id: "rows", items: Array(0..<99), itemID: \.self) { row in
        Element.text("Row \(row)").onAppear { if row == 98 { tell("scroll") } }
      }
      .indexTitle("R")
    }
  }
}
