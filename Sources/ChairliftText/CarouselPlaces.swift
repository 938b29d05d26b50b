import ChairliftDiff
import ChairliftLists

/// Reads and sets how far each carousel is scrolled.
///
/// The driver keeps those places. A sideways offset here is a number of items.
@MainActor
struct CarouselPlaces {
  let driver: ListDriver
  let bands: Bands

  func scroll(section: Int, by items: Int) {
    setStart(start(of: section) + Int(Int32(clamping: items)), in: section)
  }

  func reveal(_ path: RowPath, _ placement: ScrollDestination.Placement) {
    guard driver.style(ofSection: path.section).isCarousel else { return }
    let earliest = path.item - bands.metrics(of: path.section).carouselPage + 1
    let nearest = min(max(start(of: path.section), earliest), path.item)
    setStart(placement == .nearest ? nearest : path.item, in: path.section)
  }

  /// The first visible item.
  func start(of section: Int) -> Int {
    guard let first = driver.firstItem(ofCarousel: section), let path = first.slot.path else {
      return 0
    }
    return clampedStart(path.item - Int(first.offset), in: section)
  }

  private func setStart(_ wanted: Int, in section: Int) {
    let start = clampedStart(wanted, in: section)
    let end = min(
      start + bands.metrics(of: section).carouselPage, driver.rowCount(inSection: section))
    let entries: [Viewport.Entry] = (start..<end).map { item in
      var entry = Viewport.Entry(.row(RowPath(section: section, item: item)), offset: 0)
      entry.sidewaysOffset = Double(item - start)
      return entry
    }
    driver.recordCarousel(entries)
  }

  private func clampedStart(_ item: Int, in section: Int) -> Int {
    max(0, min(item, driver.sections[section].count - bands.metrics(of: section).carouselPage))
  }
}
