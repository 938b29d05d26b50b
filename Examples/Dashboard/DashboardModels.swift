import Chairlift

struct Lifts: Equatable {
  struct Lift: Identifiable, Equatable {
    let id: String
    let seats: Int
    var isOpen: Bool
  }

  var all: [Lift] = [
    Lift(id: "Valley gondola", seats: 640, isOpen: true),
    Lift(id: "Ridge chair", seats: 280, isOpen: true),
    Lift(id: "Summit chair", seats: 120, isOpen: false),
  ]

  var openSeats: Int { all.filter(\.isOpen).reduce(0) { $0 + $1.seats } }
}

/// A view model's writes run in the background. Subclass it to give them names.
final class LiftsModel: ViewModel<Lifts> {
  func setOpen(_ isOpen: Bool, lift id: Lifts.Lift.ID) {
    setState { lifts in
      guard let index = lifts.all.firstIndex(where: { $0.id == id }) else { return }
      lifts.all[index].isOpen = isOpen
    }
  }
}

struct Tickets: Equatable {
  var sold: Int = 850
}

struct Weather: Equatable {
  var report: Async<String> = .notStarted
}

final class WeatherModel: ViewModel<Weather> {
  private static let samples: [String] = ["Sunny, -4 °C", "Light snow, -7 °C", "Fog, -2 °C"]

  /// The old report stays on screen while the new one loads.
  func reload(clock: any Clock<Duration>) {
    let previous = state.report.value.flatMap(Self.samples.firstIndex) ?? -1
    load(\.report) {
      try await clock.sleep(for: .milliseconds(400))
      return Self.samples[(previous + 1) % Self.samples.count]
    }
  }
}
