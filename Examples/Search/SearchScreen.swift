import Chairlift

extension Example {
  static func search(
    _ fetch: @escaping RepoSearch.Fetch, query: String = "",
    clock: any Clock<Duration> = ContinuousClock()
  ) -> Example {
    let store = Store(RepoSearch(fetch: fetch), clock: clock)
    store.send(.type(query))

    let screen = Screen("GitHub search") {
      ListOption.topBar {
        Element.textField("Search repositories", text: store.text) { store.send(.type($0)) }
          .focused(true)
      }
      ListSection(id: "repos", items: store.repos.items) { RepoRow(repo: $0) }
        .separators()
        .onNearEnd { store.send(.loadMore) }
      ListOption.bottomBar { SearchStatus(state: store.state) { store.send(.retry) } }
      ListOption.scroll(to: .top, when: store.query)
      ListOption.onRefresh {
        store.send(.refresh)
        await store.wait { !$0.repos.isRefreshing }
      }
    }
    return Example(screen: screen, settled: store.settled)
  }
}

private struct RepoRow: Component {
  let repo: Repo

  var body: Element {
    Element.hStack {
      Element.text(repo.fullName).textStyle(.headline)
      Element.spacer
      if let language = repo.language { Element.text(language).color(.accent) }
      Element.text("★ \(repo.stars)").accessibilityLabel("\(repo.stars) stars")
    }
    if let description = repo.description {
      Element.text(description).color(.secondary).lineLimit(2)
    }
  }
}

/// It is in a bar, so that an error shows wherever the list is scrolled to.
private struct SearchStatus: Component {
  let state: RepoSearch.State
  let retry: () -> Void

  var body: Element {
    Element.hStack {
      if state.isTyping || state.repos.isLoading {
        Element.spinner
        Element.text("Searching…").color(.secondary)
      } else if let error = state.repos.error as? SearchError {
        Element.text(error.message).color(.danger)
        if error.canRetry { Element.button("Retry", action: retry) }
      } else {
        Element.text(summary).color(state.repos.isPartial ? .warning : .secondary)
      }
    }
  }

  private var summary: String {
    let repos = state.repos
    let total = repos.total ?? repos.items.count
    let count =
      repos.items.isEmpty
      ? "No repositories match “\(state.query)”." : "\(repos.items.count) of \(total)."
    return if state.query.isEmpty {
      "Type to search GitHub."
    } else if repos.isPartial {
      "\(count) GitHub ran out of time, so the results are incomplete."
    } else if repos.isAtEnd, total > 1000 {
      "\(count) GitHub gives only the first 1,000."
    } else {
      count
    }
  }
}
