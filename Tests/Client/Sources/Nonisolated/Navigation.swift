import Chairlift
import ChairliftTesting
import Observation

enum Page: Hashable {
  case repo(Int)
  case confirmRemoval
}

@MainActor @Observable
final class Library {
  var repos: IdentifiedList = [Repo(id: 1, name: "a"), Repo(id: 2, name: "b")]
  var selected: Set<Int> = []
  var routes = Routes<Page>()
  var tab = "repos"

  var navigator: Navigator {
    let about = Navigator(root: Screen("About", showing: Element.text("A client")))
    let tabs = [
      NavigatorTab("repos", title: "Repos", navigator: stack),
      NavigatorTab("about", title: "About", navigator: about),
    ]
    return Navigator(tabs: tabs, selection: { self.tab }, onSelect: { self.tab = $0 })
  }

  private var stack: Navigator {
    let root = Screen("Repos") {
      ListOption.barButton("Remove") { self.routes.present(.confirmRemoval) }
      ListSection(id: "repos", items: self.repos) { repo in
        Element.text(repo.name).onSelect { self.routes.push(.repo(repo.id)) }
      }
      .selection(self.selected) { self.selected = $0 }
    }
    return Navigator(root: root) {
      self.routes
    } onClose: { ids in
      self.routes.close(ids)
    } destination: { page in
      switch page {
      case .repo(let id): Screen("Repo \(id)") {}
      case .confirmRemoval:
        Dialog("Remove them?") {
          RowAction("Yes") { self.repos.removeAll { self.selected.contains($0.id) } }
        }
      }
    }
  }
}

@MainActor func navigate() throws {
  let app = HeadlessApp(Library().navigator)
  try app.list.select("a")
  precondition(app.titles == ["Repos", "Repo 1"])
  try app.back()
  try app.tap("Remove")
  try app.tap("Yes")
  precondition(app.list.visibleText == ["[ ] b"], "\(app.list.visibleText)")
  try app.selectTab("About")
  precondition(app.titles == ["About"])
}
