benchmarkDiff()
