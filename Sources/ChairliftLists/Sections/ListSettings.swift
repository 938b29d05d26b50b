/// The options of a list, gathered.
struct ListSettings {
  var frame = FrameOptions()
  var header: (() -> Element)?
  var footer: (() -> Element)?
  var emptyState: (() -> Element)?
  var bars: [ListSlot: () -> Element] = [:]
  var isChat: Bool = false
  var isEditing: Bool = false
  var appearance: ListAppearance?
  var isAnimated: Bool = true
  var throttle: Duration = .zero
  var onRefresh: (@MainActor () async -> Void)?
  var onScroll: ((ListPosition) -> Void)?
  var edgeHandlers: [EdgeHandler] = []
  var pagingCursors: [AnyHashable] = []
  var scrollRequests: [ScrollRequest] = []
}

enum ListEdge {
  case start, end
}

struct EdgeHandler {
  let edge: ListEdge
  let distance: Int
  let run: () -> Void
}

struct ScrollRequest {
  struct Key: Hashable {
    let site: String
    let trigger: AnyHashable
  }

  let key: Key
  let destination: ScrollDestination
}
