/// Puts off building an element until its row is live.
struct LazyComponent: Component {
  let content: () -> Element

  var body: Element { content() }
}
