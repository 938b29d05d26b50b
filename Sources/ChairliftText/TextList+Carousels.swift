import ChairliftDiff
import ChairliftLists

extension TextList {
  package func scrollCarousel(inSection section: Int, by items: Int) {
    guard isCarousel(section) else { return }
    setCarouselStart(carouselStart(section) + Int(Int32(clamping: items)), in: section)
    redraw()
  }

  package func isCarousel(_ section: Int) -> Bool {
    driver.style(ofSection: section).isCarousel
  }

  func revealInCarousel(_ path: RowPath, _ placement: ScrollDestination.Placement) {
    guard isCarousel(path.section) else { return }
    let earliest = path.item - bands.metrics(of: path.section).carouselPage + 1
    let nearest = min(max(carouselStart(path.section), earliest), path.item)
    setCarouselStart(placement == .nearest ? nearest : path.item, in: path.section)
  }

  func carouselStart(_ section: Int) -> Int {
    guard let start = carousels[driver.sections[section].id] else { return 0 }
    let item =
      start.row.slot?.path.flatMap { $0.section == section ? $0.item : nil } ?? start.item
    return clampedCarouselStart(item, in: section)
  }

  private func setCarouselStart(_ wanted: Int, in section: Int) {
    let item = clampedCarouselStart(wanted, in: section)
    carousels[driver.sections[section].id] =
      item == 0 ? nil : (driver.row(at: .row(RowPath(section: section, item: item))), item)
  }

  private func clampedCarouselStart(_ item: Int, in section: Int) -> Int {
    max(0, min(item, driver.sections[section].count - bands.metrics(of: section).carouselPage))
  }
}
