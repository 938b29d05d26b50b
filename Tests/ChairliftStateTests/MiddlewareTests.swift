import ChairliftState
import Testing

@MainActor
struct MiddlewareTests {
  @Test func theFirstListedIsOutermost() {
    var trace: [String] = []
    let store = adder(
      ["a", "b"].map { name in
        Middleware { store, action, next in
          trace.append("\(name) in \(store.state)")
          next(action)
          trace.append("\(name) out \(store.state)")
        }
      })
    store.send(1)
    #expect(trace == ["a in 0", "b in 0", "b out 1", "a out 1"])
  }

  @Test func itCanReplaceOrDrop() {
    let store = adder([Middleware { _, action, next in if action > 0 { next(action * 10) } }])
    store.send(-1)
    store.send(2)
    #expect(store.state == 20)
  }

  @Test func aLateNextResumesAtTheFollowingMiddleware() {
    var trace: [String] = []
    var resume: @MainActor (Int) -> Void = { _ in }
    var store: Store<Int, Int>? = adder([
      Middleware { _, _, next in
        trace.append("holder")
        resume = next
      },
      Middleware { _, action, next in
        trace.append("inner")
        next(action)
      },
    ])
    store?.send(1)
    #expect(store?.state == 0)
    resume(5)
    #expect(store?.state == 5)
    store = nil
    resume(5)
    #expect(trace == ["holder", "inner"])
  }

  @Test func aNextCalledFromASubscriberJoinsTheQueue() {
    var resume: @MainActor (Int) -> Void = { _ in }
    let store = adder([
      Middleware { _, action, next in
        resume = next
        next(action)
      }
    ])
    var seen: [Int] = []
    let tokens = [
      store.subscribe { if $0 == 1 { resume(1) } }, store.subscribe { seen.append($0) },
    ]
    store.send(1)
    #expect(seen == [0, 1, 2])
    _ = tokens
  }

  @Test func theLoggerPrintsTheActionAndWhatChanged() {
    struct Cart {
      var owner: String?
      var items = ["tea", "jam"]
      var prices = ["tea": 2]
    }
    enum Action {
      case add(String)
      case look
    }
    var lines: [String] = []
    let store = Store(Cart(), middleware: [.logger { lines.append($0) }]) {
      (cart: inout Cart, action: Action) in
      guard case .add(let item) = action else { return }
      cart.owner = "\u{1B}me"
      cart.items.insert(item, at: 1)
      cart.prices["tea"] = 3
    }
    store.send(.add("egg"))
    store.send(.look)
    #expect(
      lines == [
        #"add("egg")"#, #"  owner: nil → "\u{1B}me""#, #"  items[1]: inserted "egg""#,
        #"  prices["tea"]: 2 → 3"#, "look", "  (no change)",
      ])
  }
}
