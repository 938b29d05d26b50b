/// A terminal cell is taken to be 8 by 20 points.
enum Points {
  static func columns(_ points: Double) -> Int { cells(points / 8) }
  static func lines(_ points: Double) -> Int { cells(points / 20) }

  private static func cells(_ count: Double) -> Int { Int(min(count, 1000).rounded()) }
}
