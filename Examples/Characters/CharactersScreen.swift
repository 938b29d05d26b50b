import Chairlift

extension Example {
  package static func characters(
    query: String, pageSize: Int? = nil, clock: any Clock<Duration> = ContinuousClock()
  ) -> Example {
    let store = Store(CharacterSearch(pageSize: pageSize), clock: clock)
    store.send(.query(query))

    let screen = Screen("Characters") {
      let state = store.state
      ListOption.topBar {
        Element.textField("Search by name", text: state.query) { store.send(.query($0)) }
          .focused(true)
        Element.hStack {
          if let answered = state.answeredQuery {
            Element.text(summary(count: state.count, query: answered))
          }
          if state.isSearching { Element.spinner }
        }
        .color(.secondary)
        .padding(Insets(bottom: 12))
      }

      for (group, total) in state.listed {
        ListSection(id: group.id, items: group.scalars, itemID: \.value) { ScalarRow(scalar: $0) }
          .header("\(group.id) (\(total))", isSticky: true)
          .insets(Insets(leading: 8, bottom: 16))
      }
      if state.listedCount < state.count {
        ListOption.onNearEnd(within: 50) { store.send(.showMore) }
      }
      ListOption.scroll(to: .top, when: state.answeredQuery)
    }
    return Example(screen: screen, settled: store.settled)
  }

  private static func summary(count: Int, query: String) -> String {
    switch count {
    case 0: "No characters match “\(query)”."
    case 1: "1 character"
    default: "\(count) characters"
    }
  }
}

/// There are some 155,000 of these, and only those on screen are ever built.
private struct ScalarRow: Component {
  let scalar: Unicode.Scalar

  var body: Element {
    let digits = String(scalar.value, radix: 16, uppercase: true)
    let codePoint = "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
    Element.hStack {
      Element.text(String(scalar)).alignment(.center).width(24, scalesWithText: true)
      Element.text(codePoint).textStyle(.monospaced).color(.secondary).width(
        64, scalesWithText: true)
      Element.text(scalar.properties.name ?? "")
    }
  }
}
