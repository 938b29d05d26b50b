import Chairlift

extension Example {
  static func chat(clock: any Clock<Duration> = ContinuousClock()) -> Example {
    let store = Store(Chat(server: SampleChat(clock: clock)), clock: clock)

    // The sections read the store field by field, so typing rebuilds only the bar.
    let screen = Screen("Chat (sample data)") {
      ListOption.chat
      ListOption.onNearStart(within: 20) { store.send(.loadOlder) }
      ListOption.scroll(to: .bottom, when: store.sentCount)
      ListOption.header {
        Element.text(store.history.isAtEnd ? "The start of the chat" : "Loading older messages…")
          .color(.secondary).alignment(.center)
      }
      for day in store.history.items.reversed() + [store.today] where !day.messages.isEmpty {
        ListSection(id: day.id, items: day.messages) { message in
          MessageRow(message: message) { store.send(.retry(message)) }
        }
        .header(isSticky: true) {
          Element.text("— \(day.title) —").textStyle(.headline).alignment(.center)
        }
      }
      ListOption.bottomBar {
        Element.hStack {
          Element.textField("Message", text: store.draft) { store.send(.type($0)) }
            .focused(true)
            .onSubmit { store.send(.send) }
          Element.button("Send") { store.send(.send) }.disabled(store.draft.trimmed.isEmpty)
        }
      }
    }
    return Example(screen: screen, settled: store.settled)
  }
}

private struct MessageRow: Component {
  let message: Message
  let retry: () -> Void

  var body: Element {
    if message.status == .received {
      Element.text(message.text).padding(Insets(trailing: 64))
    } else {
      Element.vStack {
        Element.text(message.text).color(.accent)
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
      .padding(Insets(leading: 64))
    }
  }
}
