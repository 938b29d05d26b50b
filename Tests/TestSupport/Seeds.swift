import Foundation

/// The seeds of a slow random test: the first quarter, unless `CHAIRLIFT_SEEDS` is `all`, as in CI.
public func seeds(_ all: Range<Int>) -> Range<Int> {
  let wantsAll = ProcessInfo.processInfo.environment["CHAIRLIFT_SEEDS"] == "all"
  return wantsAll ? all : all.prefix(max(1, all.count / 4))
}
