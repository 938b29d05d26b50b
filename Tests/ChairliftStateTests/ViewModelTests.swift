import ChairliftState
import ChairliftSupport
import Foundation
import TestSupport
import Testing

@MainActor
struct ViewModelTests {
  struct Form: Equatable {
    var count = 0
    var name = ""
    var user = Async<String>.notStarted
    var saved = Pulse<Int>()
  }

  let model = ViewModel(Form())
  let trace = Locked<[Int]>([])

  func read() {
    model.withState { [trace] form in trace.withLock { $0.append(form.count) } }
  }

  @Test func readWriteReadGivesTwoReadsThatSeeTheWrite() async {
    for _ in 1...100 {
      read()
      model.setState { $0.count += 1 }
      read()
      await model.settled()
    }
    #expect(trace.withLock { $0 } == (1...100).flatMap { [$0, $0] })
  }

  @Test func nestedWritesRunBeforeTheNextRead() async {
    model.withState { [model] _ in
      model.setState { form in
        form.count += 1
        model.setState { $0.count += 10 }
      }
    }
    read()
    await model.settled()
    #expect(trace.withLock { $0 } == [11])
  }

  @Test func aWriteStartsWithoutTheMainActorAndIsStoredBeforeItIsAnnounced() async {
    var seen: [Int] = []
    let token = model.subscribe { [model] in seen.append($0.count + model.state.count) }
    let done = DispatchSemaphore(value: 0)
    model.setState { form in
      form.count = 1
      done.signal()
    }
    // Blocking the main actor shows that the write does not need it.
    #expect({ done.wait(timeout: .now() + 60) }() == .success)
    #expect(seen == [0])
    await model.settled()
    #expect(seen == [0, 2])
    token.cancel()
  }

  @Test func eightThreadsLoseNoWriteAndSubscribersSeeStatesInOrder() async {
    var seen: [Int] = []
    let token = model.subscribe { seen.append($0.count) }
    await withCheckedContinuation { [model] continuation in
      let remaining = Locked(8)
      for _ in 0..<8 {
        Thread.detachNewThread {
          for _ in 0..<2000 {
            model.setState { $0.count += 1 }
            _ = model.state
          }
          model.withState { _ in }
          remaining.withLock {
            $0 -= 1
            if $0 == 0 { continuation.resume() }
          }
        }
      }
    }
    await model.settled()
    #expect(model.state.count == 16_000)
    #expect(seen.last == 16_000)
    #expect(seen == seen.sorted())
    token.cancel()
  }

  @Test func aBatchOfWritesCostsOneCopy() async {
    let model = ViewModel([0, 0])
    model.setState { [trace] _ in
      for _ in 0..<5 {
        model.setState { numbers in
          numbers[0] += 1
          trace.withLock { $0.append(address(of: numbers)) }
        }
      }
    }
    await model.settled()
    #expect(Set(trace.withLock { $0 }).count == 1)
  }

  @Test func severalModelsAreReadTogetherAndObserved() async {
    let other = ViewModel("x")
    #expect(withState(model, other, ViewModel(true)) { "\($0.count) \($1) \($2)" } == "0 x true")
    let didInvalidate = await invalidates {
      withState(model, other) { $1 }
    } when: {
      other.setState { $0 = "y" }
      await other.settled()
    }
    #expect(didInvalidate)
  }

  @Test func pulsesInOneBatchAllFire() async {
    var seen: [Int] = []
    let token = model.subscribe(toPulse: \.saved) { seen.append($0) }
    for _ in 0..<3 { model.setState { $0.saved.fire(1) } }
    await model.settled()
    #expect(seen == [1, 1, 1])
    token.cancel()
  }

  @Test func loadKeepsTheLastValueAndAsyncSubscribersHearOutcomes() async {
    var seen: [String] = []
    let token = model.subscribe(toAsync: \.user) {
      seen.append($0)
    } onFailure: {
      seen.append("\($0)")
    }
    model.load(\.user) { "replaced" }
    model.load(\.user) { "ann" }
    await model.settled()
    model.load(\.user) { throw TestError() }
    await model.settled()
    #expect(model.state.user == .failure(TestError(), previous: "ann"))
    #expect(seen == ["ann", "TestError()"])
    token.cancel()
  }

  @Test func thePurityCheckReportsOnlyImpureReducers() async {
    let model = ViewModel(Form(), checksPurity: true)
    let calls = Locked(0)
    let reports = await reports {
      model.setState { _ in model.setState { $0.name += "once" } }
      model.setState { form in
        calls.withLock { $0 += 1 }
        form.count = calls.withLock { $0 }
      }
      await model.settled()
    }
    #expect(model.state.name == "once")
    #if DEBUG
    #expect(
      reports.map(\.problem) == ["A reducer gave two results for one state (count: 1 → 2)."])
    #endif
  }

  @Test func isReleasedWithWorkOutstanding() {
    var model: ViewModel<Form>? = ViewModel(Form())
    weak let released = model
    model?.load(\.user) { "late" }
    model?.withState { _ in }
    model = nil
    #expect(released == nil)
  }

  @Test func theSameFailureTwiceIsHeardTwice() async {
    var failures = 0
    let token = model.subscribe(
      toAsync: \.user, onSuccess: { _ in }, onFailure: { _ in failures += 1 })
    for _ in 0..<50 {
      model.load(\.user) { throw TestError() }
      await model.settled()
    }
    #expect(failures == 50)
    token.cancel()
  }
}
