import Chairlift

extension Example {
  package static func counter(clock: any Clock<Duration> = ContinuousClock()) -> Example {
    let store = Store(Counter(), clock: clock, reduce: count)
    let screen = Screen("Counter") {
      ListSection(id: "counter") {
        Element.text("Count: \(store.state.count)").textStyle(.title)
        Element.hStack {
          Element.button("Increment") { store.send(.increment) }
          Element.button("Decrement") { store.send(.decrement) }
        }
        Element.hStack {
          Element.button("Load 100") { store.run(slowLoad) }
          if store.state.isLoading {
            Element.spinner
            Element.text("Loading…").color(.secondary)
          }
        }
      }
      .insets(Insets(horizontal: 16, vertical: 16))
      .spacing(line: 16)
    }
    return Example(screen: screen, settled: store.settled)
  }
}
