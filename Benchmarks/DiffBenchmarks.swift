import ChairliftDiff

func benchmarkDiff() {
  for count in [1_000, 100_000] {
    print("\nDiff, \(count) rows")
    benchmarkDiff("Int ids", .ints(count))
    benchmarkDiff("UUID ids", .uuids(count))
    benchmarkDiff("String ids", .strings(count))
    benchmarkDiff("posts", .posts(count))
  }
}

private func benchmarkDiff<Item>(_ kind: String, _ inputs: Inputs<Item>) {
  let yardstick = inputs.yardstick(for: inputs.churned)
  let smallChanges = inputs.smallChanges
  for (name, new) in smallChanges + inputs.largeChanges {
    let time = leastTime { consume(Changeset(from: inputs.old, to: new)) }
    report("\(name), \(kind)", time, beside: yardstick)
    // The standard library's diff is quadratic in the changes, so it gets only the small ones.
    guard smallChanges.contains(where: { $0.name == name }) else { continue }
    let standard = leastTime { consume(new.difference(from: inputs.old)) }
    report("\(name), \(kind)", time, beside: standard, called: "difference(from:)")
  }
  let (old, new) = inputs.sectioned
  let time = leastTime {
    consume(SectionedChangeset(from: old, to: new) { $0.rows }.stages)
  }
  report("sectioned churn, staged, \(kind)", time, beside: yardstick)
}
