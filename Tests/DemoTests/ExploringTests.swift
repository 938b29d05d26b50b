import TestSupport
import Testing

@MainActor
struct ExploringTests {
  /// The soak takes many more steps.
  @Test(arguments: ExploredExample.allCases) func anExampleHoldsUp(example: ExploredExample) async {
    let result = await example.explore(seed: 1, runs: example == .relaunches ? 8 : 2)
    #expect(result.finding == nil)
    if example == .relaunches {
      #expect(
        Set(result.screens.keys).isSuperset(of: ["Task", "New task", "Search", "Discard changes?"]))
    }
  }
}
