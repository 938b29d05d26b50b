/// Two types as a report names them. Each reactor calls its own `State`, so those are given in full.
func names(of first: Any.Type, and second: Any.Type) -> (String, String) {
  "\(first)" == "\(second)"
    ? (String(reflecting: first), String(reflecting: second)) : ("\(first)", "\(second)")
}
