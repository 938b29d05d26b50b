import Chairlift

@MainActor
final class FakeServer {
  var isDown = false

  init(clock: any Clock<Duration>) {}
}

@MainActor
func notesApp(_ server: FakeServer) -> Navigator { Navigator(root: Screen("Notes") {}) }
