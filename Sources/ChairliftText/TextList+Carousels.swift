import ChairliftDiff
import ChairliftLists

extension TextList {
  package func scrollCarousel(inSection section: Int, by items: Int) {
    guard isCarousel(section) else { return }
    driver.userDidPull(carousel: section)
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

  /// The driver keeps the places of carousels. A sideways offset here is a number of items.
  func carouselStart(_ section: Int) -> Int {
    guard let first = driver.firstItem(ofCarousel: section), let path = first.slot.path else {
      return 0
    }
    return clampedCarouselStart(path.item - Int(first.offset), in: section)
  }

  private func setCarouselStart(_ wanted: Int, in section: Int) {
    let start = clampedCarouselStart(wanted, in: section)
    let end = min(
      start + bands.metrics(of: section).carouselPage, driver.rowCount(inSection: section))
    let entries: [Viewport.Entry] = (start..<end).map { item in
      var entry = Viewport.Entry(.row(RowPath(section: section, item: item)), offset: 0)
      entry.sidewaysOffset = Double(item - start)
      return entry
    }
    driver.recordCarousel(entries)
    laidOut = nil
  }

  private func clampedCarouselStart(_ item: Int, in section: Int) -> Int {
    max(0, min(item, driver.sections[section].count - bands.metrics(of: section).carouselPage))
  }
}
