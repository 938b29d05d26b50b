/// Something that a row does, as against what it shows.
enum RowTrait {
  case handler(RowEvent, () -> Void)
  case action(RowAction)
  case scrollID(AnyHashable)
}

enum RowEvent {
  case select, appear, disappear, prefetch, cancelPrefetch
}
