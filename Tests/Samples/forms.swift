import Chairlift

struct Booking {
  var email = ""
  var wishes = ""
  var hasBreakfast = false
  var isEmailFocused = false
  var room = "Single"
  var nights = 1
  var budget = 100.0
}

enum BookingAction {
  case email(String)
  case wishes(String)
  case breakfast(Bool)
  case focusEmail(Bool)
  case room(String)
  case nights(Int)
  case budget(Double)
}

let store = Store(Booking()) { (_: inout Booking, _: BookingAction) in }

func book() async {}

func check(_ name: String, then: @escaping @Sendable () -> Void) {}
