import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct UpdateTests {
  let items = Box(Array(0..<100))

  func list(_ options: ListOption..., clock: TestClock = TestClock()) -> HeadlessList {
    let list = HeadlessList(lines: 3, clock: clock) { [items] in
      numbers(items.value)
      for option in options { option }
    }
    _ = list.takeUpdates()
    return list
  }

  @Test func theReadingPositionStaysWhenRowsChangeAboveIt() {
    let list = list()
    list.scroll(toSection: 0, item: 50)
    items.value.removeFirst(10)
    #expect(list.text == ["50", "51", "52"])
    items.value.insert(contentsOf: 1000..<2000, at: 0)
    #expect(list.text == ["50", "51", "52"])
    #expect(list.takeUpdates().map(\.isReload) == [false, true])
  }

  @Test func aListAtItsVeryTopShowsNewFirstRows() {
    let list = list()
    items.value.insert(-1, at: 0)
    #expect(list.text == ["-1", "0", "1"])
    #expect(list.takeUpdates().map(\.isAnimated) == [true])
  }

  @Test func theReaderDoesNotFollowARowThatLeaves() {
    let list = list()
    list.scroll(toSection: 0, item: 50)
    items.value.append(items.value.remove(at: 50))
    #expect(list.text == ["49", "51", "52"])
    items.value.removeAll { (40...60).contains($0) }
    #expect(list.text == ["61", "62", "63"])
  }

  @Test func theReaderFollowsAScreenfulThatMovesTogether() {
    let list = list()
    list.scroll(toSection: 0, item: 10)
    items.value = Array(20..<100) + Array(0..<20)
    #expect(list.text == ["10", "11", "12"])
  }

  @Test func aChatStartsAtTheBottomAndFollowsItOnlyFromThere() {
    let list = list(.chat)
    #expect(list.text == ["97", "98", "99"])
    items.value.append(100)
    #expect(list.text == ["98", "99", "100"])
    list.resize(columns: 40, lines: 2)
    #expect(list.text == ["99", "100"])
    list.scroll(by: -1)
    items.value.append(101)
    #expect(list.text == ["98", "99"])
  }

  @Test func animationCanBeTurnedOff() {
    let list = list(.animated(false))
    items.value.remove(at: 1)
    list.flush()
    #expect(list.takeUpdates().map { [$0.batch?.count == 1, $0.isAnimated] } == [[true, false]])
  }

  @Test func aThrottleSpacesUpdatesAndEndsOnTheNewest() async {
    let clock = TestClock()
    let list = list(.throttle(for: .seconds(1)), clock: clock)
    for value in 1...3 {
      items.value = [value]
      await clock.advance(by: .milliseconds(300))
    }
    #expect(list.takeUpdates().isEmpty)
    await clock.advance(by: .milliseconds(100))
    #expect(list.visibleText == ["3"])
    #expect(list.takeUpdates().count == 1)
  }

  @Test func aViewportOfNoSizeKeepsThePositionAndTheScrollsAskedOfIt() {
    let list = list()
    list.scroll(toSection: 0, item: 5)
    list.resize(columns: 0, lines: 0)
    items.value.insert(contentsOf: 100..<110, at: 0)
    #expect(list.text.isEmpty)
    list.resize(columns: 10, lines: 1)
    #expect(list.text == ["5"])
    list.resize(columns: 0, lines: 0)
    list.scroll(to: .row(50))
    list.resize(columns: 10, lines: 1)
    #expect(list.text == ["50"])
  }

  @Test func anIDMovesBetweenSectionsOnlyIfItsTypesMatch() {
    let isMoved = Box(false)
    let list = HeadlessList {
      numbers(isMoved.value ? [] : [1, 2], id: "from")
      numbers(isMoved.value ? 1..<2 : 0..<0, id: "same items")
      ListSection(id: "other items", items: isMoved.value ? ["ab"] : [], itemID: \.count) {
        Element.text($0)
      }
    }
    isMoved.value = true
    let batch = list.batches.last
    #expect(batch?.movedRows == [Move(from: path(0, 0), to: path(1, 0))])
    #expect(batch?.removedRows == [path(0, 1)])
    #expect(batch?.insertedRows == [path(2, 0)])
  }

  @Test func staticConditionalAndLazyRowsMixWithStableIdentity() {
    let hasProblem = Box(false)
    let list = HeadlessList { [items] in
      ListSection(id: 0) {
        if hasProblem.value { Element.text("Problem") }
        Element.text("Field")
        Rows(items.value.prefix(2).reversed(), itemID: \.self) { Element.text("\($1): \($0)") }
        if hasProblem.value { Element.text("Bad") } else { Element.text("Good") }
      }
    }
    hasProblem.value = true
    #expect(list.text == ["Problem", "Field", "0: 1", "1: 0", "Bad"])
    let batch = list.batches.last
    #expect(batch?.insertedRows == [path(0, 0), path(0, 4)])
    #expect(batch?.removedRows == [path(0, 3)])
  }

  @Test func aNativeRowIsReconfiguredUnlessItNamesAnEqualValue() {
    let tick = Box(0)
    let list = HeadlessList {
      let tick = tick.value
      ListSection(id: 0) {
        ForeignRow(kind: 0, text: "always")
        ForeignRow(kind: 0, text: "constant").reconfigure(when: "same")
        ForeignRow(kind: 0, text: "changing").reconfigure(when: tick)
      }
    }
    tick.value = 1
    list.flush()
    #expect(list.takeUpdates().last?.patched == [.row(path(0, 0)), .row(path(0, 2))])
  }

  @Test func scrollingToAnIDWaitsForThePendingUpdate() {
    let host = StrictHost(height: 1) { [items] in numbers(items.value) }
    items.value.insert(500, at: 20)
    host.driver.scroll(to: .row(500))
    #expect(host.texts == ["500"])
  }

  @Test func stateCanAskForAScrollOncePerTrigger() {
    let request = Box(0)
    let list = HeadlessList(lines: 3) { [items] in
      numbers(items.value)
      ListOption.scroll(to: .row(500, at: .center), when: request.value)
    }
    items.value.insert(500, at: 20)
    #expect(list.text == ["19", "500", "20"])
    list.scroll(to: .top)
    items.value.removeLast()
    #expect(list.text == ["0", "1", "2"])
    request.value = 1
    #expect(list.text == ["19", "500", "20"])
  }

  @Test func everyKindOfDestinationAndPlacement() {
    let list = HeadlessList(lines: 3) {
      numbers(0..<10, id: "a")
      ListSection(id: "note") { Element.text("note").scrollID("note") }
      numbers(0..<10, id: "b").header("B")
    }
    let cases: [(ScrollDestination, [String])] = [
      (.row(5, at: .bottom), ["3", "4", "5"]), (.row(4, at: .nearest), ["3", "4", "5"]),
      (.row(7, at: .nearest), ["5", "6", "7"]), (.row(1, at: .nearest), ["1", "2", "3"]),
      (.row(0, in: "b", at: .center), ["B", "0", "1"]), (.row("note"), ["note", "B", "0"]),
      (.section("b"), ["B", "0", "1"]), (.row(99), ["B", "0", "1"]), (.bottom, ["7", "8", "9"]),
    ]
    for (destination, expected) in cases {
      list.scroll(to: destination)
      #expect(list.visibleText == expected)
    }
  }

  @Test func anyDistanceCanBeScrolledAndALiteralFindsAnyIntegerID() {
    let list = HeadlessList(lines: 1) {
      ListSection(id: 0, items: Int64(0)..<20, itemID: \.self) { Element.text("\($0)") }
    }
    for (distance, text) in [(Int.max, "19"), (.min, "0")] {
      list.scroll(by: distance)
      #expect(list.text == [text])
    }
    list.scroll(to: .row(10))
    #expect(list.text == ["10"])
  }
}
