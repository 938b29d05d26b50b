import Chairlift

extension Example {
  package static func chat(clock: any Clock<Duration> = ContinuousClock()) -> Example {
    let store = Store(Chat(server: SampleChat(clock: clock)), clock: clock)

    // The sections read the store field by field, so typing rebuilds only the bar.
    let screen = Screen("Chat (sample data)") {
      let (history, openedDay) = (store.history, store.openedDay)
      ListOption.chat
      ListOption.onNearStart(within: 20) { store.send(.loadOlder) }
      ListOption.onNearEnd(within: 20) { store.send(.loadNewer) }
      ListOption.onRefresh {
        store.send(.reload)
        await store.wait { !$0.history.isRefreshing }
      }
      ListOption.scroll(to: .bottom, when: store.sentCount)
      ListOption.scroll(to: openedDay == 1 ? .bottom : .section(openedDay), when: openedDay)
      ListOption.topBar {
        TitleRow("Pinned: the first powder day") {
          Element.button(openedDay == 1 ? "Show" : "Latest") {
            store.send(.goTo(day: openedDay == 1 ? SampleChat.pinnedDay : 1))
          }
        }
        .lineLimit(1)
      }
      ListOption.header { note(history.isAtStart ? "The start of the chat" : "Loading messages…") }
      for day in history.items + (history.isAtEnd ? [store.today] : []) where !day.messages.isEmpty
      {
        ListSection(id: day.id, items: day.messages) { message in
          MessageRow(message: message) { store.send(.retry(message)) }
        }
        .header(isSticky: true) {
          Element.text("— \(day.title) —").textStyle(.headline).alignment(.center)
        }
      }
      if !history.isAtEnd, !history.items.isEmpty {
        ListOption.footer { note("Loading messages…") }
      }
      ListOption.bottomBar {
        Element.hStack {
          Element.textField("Message", text: store.draft) { store.send(.type($0)) }
            .focused(true).returnKey(.send)
            .onSubmit { store.send(.send) }
          Element.button("Send", icon: .symbol("arrow.up"), showsTitle: false) { store.send(.send) }
            .prominent().cornerRadius(22)
            .disabled(store.draft.trimmed.isEmpty)
        }
      }
    }
    return Example(screen: screen, settled: store.settled)
  }

  private static func note(_ text: String) -> Element {
    .text(text).color(.secondary).alignment(.center)
  }
}

private struct MessageRow: Component {
  private static let ownBubble = Element.Color(rgb: 0x0A66D6, dark: 0x1F6FDE)
  private static let otherBubble = Element.Color(rgb: 0xE9E9EB, dark: 0x3A3A3C)

  let message: Message
  let retry: () -> Void

  var body: Element {
    if message.status == .received {
      bubble(.text(message.text), in: Self.otherBubble).padding(Insets(trailing: 48))
    } else {
      Element.vStack {
        bubble(.text(message.text).color(.init(rgb: 0xFFFFFF)), in: Self.ownBubble)
        if message.status == .pending {
          Element.text("Sending…").textStyle(.caption).color(.secondary)
        }
        if message.status == .failed {
          Element.hStack {
            Element.text("Not sent").color(.danger)
            Element.button("Retry", action: retry)
          }
        }
      }
      .alignment(.trailing)
      .padding(Insets(leading: 48))
    }
  }

  /// In a horizontal stack, a background is only as wide as its text.
  private func bubble(_ text: Element, in color: Element.Color) -> Element {
    .hStack {
      text.alignment(.leading).padding(Insets(horizontal: 12, vertical: 8)).background(color)
        .cornerRadius(18)
    }
  }
}
