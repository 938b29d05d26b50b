/// Something that a row does, as against what it shows.
enum RowTrait {
  case handler(RowEvent, () -> Void)
  case action(RowAction)
  case scrollID(AnyHashable)
  /// Its elements were nested past the limit, and the inner layout is gone.
  case tooDeep
}

enum RowEvent {
  case select, appear, disappear, prefetch, cancelPrefetch
}
