import Chairlift

struct Chat: Reactor {
  enum Action {
    case loadOlder, send
    case type(String)
    case retry(Message)
  }

  enum Mutation {
    case setDraft(String)
    case received(String)
    case history(ChatHistory.Event)
    case sent(Message)
    case setStatus(Message.ID, Message.Status)
  }

  struct State: Equatable {
    var draft: String = ""
    /// Newest first.
    var history = ChatHistory(first: 1)
    var today = ChatDay(id: 0)
    var sentCount: Int = 0
  }

  let server: SampleChat
  let initialState = State()

  /// An effect merged in here lasts as long as the store.
  func transform(mutation: Effect<Mutation>) -> Effect<Mutation> {
    .merge(
      mutation,
      .run { send in
        for number in 0... { await send(.received(try await server.nextIncoming(number))) }
      })
  }

  func mutate(_ action: Action, state: State) -> Effect<Mutation> {
    switch action {
    case .type(let text): return .just(.setDraft(text))
    case .loadOlder: return state.history.loadMore(server.history).map(Mutation.history)
    case .retry(let message):
      return .concat(.just(.setStatus(message.id, .pending)), deliver(message))
    case .send:
      let message = Message(
        id: state.today.messages.count, text: state.draft.trimmed, status: .pending)
      return message.text.isEmpty ? .none : .concat(.just(.sent(message)), deliver(message))
    }
  }

  func reduce(_ state: inout State, _ mutation: Mutation) {
    switch mutation {
    case .setDraft(let text): state.draft = text
    case .history(let event): state.history.apply(event)
    case .received(let text):
      state.today.messages.append(Message(id: state.today.messages.count, text: text))
    case .setStatus(let id, let status): state.today.messages[id].status = status
    case .sent(let message):
      state.today.messages.append(message)
      state.draft = ""
      state.sentCount += 1
    }
  }

  private func deliver(_ message: Message) -> Effect<Mutation> {
    .run { send in
      try await server.deliver(message)
      await send(.setStatus(message.id, .sent))
    }
    .catch { _ in .just(.setStatus(message.id, .failed)) }
  }
}
