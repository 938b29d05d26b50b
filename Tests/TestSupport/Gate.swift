import ChairliftSupport

/// Holds asynchronous work until the test opens it. Like careless work, it ignores cancellation.
@MainActor
public final class Gate {
  private let changed = Condition()
  private var isOpen = false
  public private(set) var arrivals = 0

  public init() {}

  public func wait() async {
    arrivals += 1
    changed.signal()
    await Task { await changed.wait { isOpen } }.value
  }

  public func waitForArrivals(_ count: Int = 1) async {
    await changed.wait { arrivals >= count }
  }

  public func open() {
    isOpen = true
    changed.signal()
  }
}

public struct TestError: Error, Equatable {
  public init() {}
}
