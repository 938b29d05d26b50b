#if os(Linux)
import Chairlift
import ChairliftUIKit

#if canImport(UIKit)
#error("The stand-in must not pass for UIKit.")
#endif

final class RepoCell: UICollectionViewCell, ReusableView {
  func configure(_ repo: Repo) {}
}

final class ReposController: UIViewController {
  let repos = ArraySource<Repo>()
  let collectionView = UICollectionView(
    frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
  var list: CollectionList?

  override func viewDidLoad() {
    list = CollectionList(collectionView, owner: self) { screen in
      ListSection(id: "repos", source: screen.repos) { repo in
        Cell(RepoCell.self) { $0.configure(repo) }
          .reconfigure(when: repo)
          .onSelect { screen.open(repo) }
      }
    }
  }

  func open(_ repo: Repo) {}
}

final class SearchController: CollectionListController, StoreBindable {
  let binder = StoreBinder<StoreOf<Search>>()

  func bind(_ store: StoreOf<Search>) -> [SubscriptionToken] {
    store.subscribe(toPulse: \.alert) { [weak self] in self?.title = $0 }
  }

  @ListBuilder override var content: ListContent {
    ListSection(id: 0, items: store?.state.results ?? []) { RepoRow(repo: $0) }
  }
}

/// A program could declare this before the library did.
final class LikeButton: UIButton {
  func subscribe(to events: UIControl.Event, _ handler: @escaping () -> Void) -> SubscriptionToken {
    ObservedValue(0).subscribe { _ in handler() }
  }
}

@MainActor func rootController(for library: Library) -> UIViewController {
  let root = RouteDestination(ReposController())
  let navigator = Navigator(root: root) {
    library.routes
  } onClose: { ids in
    library.routes.close(ids)
  } destination: { _ in
    SearchController()
  }
  return NavigatorController(navigator)
}
#endif
