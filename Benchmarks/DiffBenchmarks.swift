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
  let yardstick: Double = inputs.yardstick(for: inputs.churned)
  for (name, new) in inputs.smallChanges + inputs.largeChanges {
    let time: Double = leastTime { consume(Changeset(from: inputs.old, to: new)) }
    report("\(name), \(kind)", time, beside: yardstick)
  }
  let (old, new): ([Group<Item>], [Group<Item>]) = inputs.sectioned
  let time: Double = leastTime {
    consume(SectionedChangeset(from: old, to: new) { $0.rows }.stages)
  }
  report("sectioned churn, staged, \(kind)", time, beside: yardstick)

  // The standard library's diff is quadratic in the changes, so it gets only the small ones.
  for (name, new) in inputs.smallChanges {
    report(
      "\(name), \(kind)", leastTime { consume(Changeset(from: inputs.old, to: new)) },
      beside: leastTime { consume(new.difference(from: inputs.old)) }, called: "difference(from:)")
  }
}
