import Chairlift

extension Example {
  /// `random` gives a number that is not negative. A test passes a seeded one.
  package static func emoji(random: @escaping () -> Int = { .random(in: 0 ... .max) }) -> Example {
    let store = makeEmojiStore()
    for step in 0..<30 { store.send(AddEmoji(group: step % 3, choice: step / 3 % 8)) }

    let screen = Screen("Emoji") {
      ListOption.header { EmojiToolbar(store: store, random: random).padding(Insets(bottom: 16)) }
      for group in store.state.groups {
        ListSection(id: group.id, items: group.tiles) { tile in
          Element.text(tile.emoji)
            .textStyle(.title)
            .alignment(.center)
            .onSelect { store.send(RemoveEmoji(id: tile.id)) }
        }
        .header("\(group.id) (\(group.tiles.count))")
        .emptyState { Element.text("None left").color(.secondary) }
        .layout(.grid(minimumWidth: 32, scalesWithText: true))
        .insets(Insets(leading: 8, bottom: 16, trailing: 8))
        .spacing(line: 8, item: 8)
      }
    }
    return Example(screen: screen, settled: store.settled)
  }
}

/// A component reads the store itself, and is rebuilt when what it read changes.
private struct EmojiToolbar: Component {
  let store: FlowStore<EmojiBoard>
  let random: () -> Int

  var body: Element {
    let newest = store.state.groups.flatMap(\.tiles).map(\.id).max()
    Element.hStack(spacing: 16) {
      Element.button("Add") { store.send(AddEmoji(group: random() % 3, choice: random() % 8)) }
      Element.button("Remove") { if let newest { store.send(RemoveEmoji(id: newest)) } }
        .disabled(newest == nil)
      Element.button("Shuffle") { store.send(ShuffleEmoji(seed: random())) }
    }
    Element.text("\(store.state.total) emoji. Choose one to remove it.").color(.secondary)
  }
}
