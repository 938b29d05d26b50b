/// A page, and where it is drawn.
struct Panel {
  let page: Page
  let area: Area
  let isDialog: Bool
}
