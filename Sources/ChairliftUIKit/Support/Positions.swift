#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists

extension ListDriver {
  func row(at indexPath: IndexPath) -> LiveRow { row(at: .row(indexPath.rowPath)) }
}

extension IndexPath {
  init(_ path: RowPath) {
    self.init(item: path.item, section: path.section)
  }

  var rowPath: RowPath { RowPath(section: section, item: item) }
}

extension ListSlot {
  var isHeader: Bool { self == .header(section: section) }
  var isSupplementary: Bool { path == nil && !isBar }
}
#endif
