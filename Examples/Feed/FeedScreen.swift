import Chairlift

extension Example {
  package static func feed(clock: any Clock<Duration> = ContinuousClock()) -> Example {
    let server = SampleFeed(network: SampleNetwork(clock: clock))
    let store = Store(Feed(server: server), clock: clock)
    let topics = ObservedValue<Set<String>>([])
    let stories = ArraySource(Array(1...12))

    let screen = Screen("Feed (sample data)") {
      let state = store.state

      // This section follows a data source, and knows nothing of the store.
      ListSection(id: "stories", source: stories, itemID: \.self) { story in
        Tile(title: "Story \(story)", color: .accent).onSelect {
          guard let offset = stories.items.firstIndex(of: story) else { return }
          stories.move(from: offset, to: stories.items.count - 1)
        }
      }
      .header("Stories")
      .layout(.pagingCarousel(itemWidth: 96, scalesWithText: true))
      .insets(Insets(horizontal: 8, vertical: 4))
      .spacing(item: 8)

      ListSection(id: "topics", items: SampleFeed.topics, itemID: \.self) {
        Tile(title: $0, color: .secondary)
      }
      .selection(topics.state) { topics.set($0) }
      .header(topics.state.isEmpty ? "Topics" : "Topics: you follow \(topics.state.count)")
      .layout(.grid(minimumWidth: 104, scalesWithText: true))
      .insets(Insets(horizontal: 8, vertical: 4))
      .spacing(line: 8, item: 8)

      for group in state.groups {
        ListSection(id: group.id, items: group.posts) { post in
          PostRow(
            post: post, isLiked: state.isLiked(post.id), pictures: server.pictures,
            send: store.send)
        }
        .header(group.id, isSticky: true)
        .emptyState { Element.text("Drag a post here.").color(.secondary) }
        .insets(Insets(horizontal: 8, vertical: 4))
        .separators()
        .background(group.id == "Pinned" ? .warning : nil)
        .onMove { store.send(.move($0)) }
      }

      if let notice = state.notice {
        ListOption.bottomBar {
          switch notice {
          case .deleted: TitleRow("Post deleted.") { Element.button("Undo") { store.send(.undo) } }
          case .likeFailed: Element.text("The like was not saved.").color(.danger)
          }
        }
      }
      ListOption.onRefresh {
        store.send(.refresh)
        await store.wait { !$0.isRefreshing }
      }
    }
    return Example(screen: screen, settled: store.settled)
  }
}

private struct Tile: Component {
  let title: String
  let color: Element.Color

  var body: Element { .text(title).alignment(.center).padding(8).background(color) }
}

private struct PostRow: Component {
  let post: Post
  let isLiked: Bool
  let pictures: ImageLoader<Int>
  let send: (Feed.Action) -> Void

  var body: Element {
    let like = RowAction(isLiked ? "Unlike" : "Like", icon: .symbol("heart.fill"), color: .accent) {
      send(.toggleLike(post))
    }
    let delete = RowAction("Delete", icon: .symbol("trash"), isDestructive: true) {
      send(.delete(post.id))
    }
    Element.hStack(spacing: 12) {
      Element.image(
        post.author, loader: pictures, width: 40, height: 40, placeholder: .symbol("person.fill"),
        alternative: ""
      )
      .cornerRadius(20)
      Element.vStack {
        content
        Element.button("\(isLiked ? "♥" : "♡") \(post.likes + (isLiked ? 1 : 0))") {
          send(.toggleLike(post))
        }
        .accessibilityLabel("\(like.title) post \(post.id)")
      }
    }
    .swipeActions([delete])
    .swipeActions([like], edge: .leading)
    .contextMenu([like, delete])
  }

  @ElementBuilder private var content: Element {
    switch post.content {
    case .note(let text):
      Element.text(text)
    case .link(let title, let site):
      TitleRow(title, subtitle: site)
    case .photo(let caption):
      Element.text(caption)
      Element.image(
        post.id, loader: pictures, width: 160, height: 60, placeholder: .symbol("photo"),
        alternative: "A colour gradient"
      )
      .cornerRadius(8)
    }
  }
}
