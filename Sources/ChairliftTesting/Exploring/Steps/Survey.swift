import ChairliftLists
import ChairliftNavigation
import ChairliftText

/// All that can be done to an app at one moment, less what the test has excluded.
@MainActor
struct Survey {
  let run: Explorer.Run
  let app: HeadlessApp
  let list: HeadlessList
  /// What a person would call the screen or the dialog on top.
  let title: String
  private(set) var offers: [Offer] = []
  /// The names of the controls that are shown but take no input.
  private(set) var disabled: [String] = []

  init(of run: Explorer.Run) {
    (self.run, app) = (run, run.app)
    list = app.list
    let (dialog, fixedTitle) = (app.dialog, list.driver.frame.defaultTitle)
    title = dialog?.title ?? (fixedTitle.isEmpty ? list.title : fixedTitle)
    if app.isSwipingBack {
      add(Offer(.backSwipe, "back"))
    } else if let dialog {
      for choice in dialog.choices { add(Offer(.dialogButton, choice.title)) }
    } else if list.isDragging {
      add(Offer(.drag, "drag"))
    } else {
      addContent()
      addFrame()
    }
    add(Offer(.wait, "wait"))
    for step in run.customSteps where step.isPossible() { add(Offer(.customStep, step.name)) }
  }

  func isExcluded(_ name: String) -> Bool { run.exclusions.contains { $0(name) } }

  /// What best stands for a target of an earlier run. An item may have another name or place now.
  func offer(like target: Target) -> Offer? {
    func likeness(_ offer: Offer) -> Int {
      let other = offer.target
      guard other.kind == target.kind else { return 0 }
      let isAlike = other.place == target.place && other.path == target.path
      let isNamesake = other.name == target.name
      let isInPlace = isAlike && other.slot == target.slot && (target.slot != nil || isNamesake)
      return (isNamesake ? 4 : 0) + (isInPlace ? 2 : 0)
        + (isAlike && target.place != .fixed ? 1 : 0)
    }
    return offers.filter { likeness($0) > 0 }.max { likeness($0) < likeness($1) }
  }

  private mutating func addContent() {
    let (frame, driver) = (list.host.frame, list.driver)
    for found in frame.controls {
      guard let control = found.node.control else { continue }
      let offer = Offer(found, control)
      if found.node.obstacle == nil { add(offer) } else { disabled.append(offer.target.name) }
    }
    for tile in frame.tiles where driver.isInteractive(tile.row) { add(Offer(tile)) }
    if let field = list.focusedField { add(Offer(.keyboard, field)) }
    add(Offer(.scroll, "scroll"))
    for tile in frame.tiles where tile.sidewaysOffset == 0 {
      add(Offer(.carousel, "scroll", slot: .header(section: tile.slot.section)))
    }
    if driver.canRefresh, !driver.isRefreshing { add(Offer(.refresh, "refresh")) }
  }

  private mutating func addFrame() {
    let layout = app.driver.layout
    let buttons = list.barButtons
    for (index, button) in buttons.enumerated() {
      if button.isDisabled {
        disabled.append(button.title)
      } else {
        add(Offer(button, rank: buttons[..<index].count { $0.title == button.title }))
      }
    }
    if layout.hasTabBar, layout.presented.isEmpty {
      for tab in layout.tabs { add(Offer(.tab, tab.title)) }
    }
    if layout.canGoBack || list.driver.frame.guardsClosing { add(Offer(.back, "back")) }
    add(Offer(.resize, "resize"))
  }

  private mutating func add(_ offer: Offer) {
    if run.exclusions.isEmpty || !offer.names.contains(where: isExcluded) { offers.append(offer) }
  }
}
