#if os(iOS) || os(Linux)
import Chairlift
import ChairliftUIKit

struct Piste: Identifiable, Equatable {
  let id: Int
  var runs: Int = 0
}

/// A data source that knows its own changes, so the list needs no diff.
final class Pistes: ListDataSource {
  let conductor = Conductor<Piste>((1...40).map { Piste(id: $0) })

  /// Counts a run, and brings the piste to the front.
  func ski(_ id: Piste.ID) {
    guard let offset = items.firstIndex(where: { $0.id == id }) else { return }
    conductor.apply(Changeset(moved: [Move(from: offset, to: 0)])) { pistes in
      pistes[offset].runs += 1
      pistes.insert(pistes.remove(at: offset), at: 0)
    }
  }
}

final class PisteCell: UICollectionViewCell {
  private let label = UILabel()

  override init(frame: CGRect) {
    super.init(frame: frame)
    contentView.backgroundColor = .secondarySystemFill
    contentView.layer.cornerRadius = 12
    label.frame = contentView.bounds
    label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    label.numberOfLines = 2
    label.textAlignment = .center
    contentView.addSubview(label)
  }

  required init?(coder: NSCoder) { nil }

  func configure(_ piste: Piste) {
    label.text = "Piste \(piste.id)\nRuns: \(piste.runs)"
  }
}

/// A screen as an app may already have it, adopting Chairlift for its list alone.
final class PistesController: UIViewController {
  private let pistes = Pistes()
  private var list: CollectionList?

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Pistes"
    let collectionView = UICollectionView(
      frame: view.bounds, collectionViewLayout: UICollectionViewFlowLayout())
    collectionView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.addSubview(collectionView)

    list = CollectionList(collectionView, owner: self, keepsLayout: true) { screen in
      ListSection(id: "pistes", source: screen.pistes) { piste in
        Cell(PisteCell.self) { $0.configure(piste) }
          .reconfigure(when: piste)
          .onSelect { screen.pistes.ski(piste.id) }
      }
      .header("Sample data. Tap a piste to ski it.")
      .layout(.grid(minimumWidth: 96))
      .rowHeight(72)
      .insets(Insets(horizontal: 16, vertical: 8))
      .spacing(line: 8, item: 8)
    }
  }
}
#endif
