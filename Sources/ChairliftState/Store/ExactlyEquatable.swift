/// A type whose `==` leaves nothing out, and whose values cannot change in place.
protocol ExactlyEquatable {}

extension Bool: ExactlyEquatable {}
extension Int: ExactlyEquatable {}
extension String: ExactlyEquatable {}
extension Array: ExactlyEquatable where Element: ExactlyEquatable {}
extension Optional: ExactlyEquatable where Wrapped: ExactlyEquatable {}
extension Set: ExactlyEquatable where Element: ExactlyEquatable {}
