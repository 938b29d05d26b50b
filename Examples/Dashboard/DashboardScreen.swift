import Chairlift

extension Example {
  package static func dashboard(clock: any Clock<Duration> = ContinuousClock()) -> Example {
    let lifts = LiftsModel(Lifts())
    let tickets = ViewModel(Tickets())
    let weather = WeatherModel(Weather())
    weather.reload(clock: clock)

    // The builder reads three view models, and runs again when any of them changes.
    let screen = Screen("Dashboard") {
      let margins = Insets(leading: 16, bottom: 16, trailing: 16)
      ListSection(id: "weather") {
        TitleRow(weather.state.report.value ?? "No report yet") {
          if weather.state.report.isLoading { Element.spinner }
          Element.button("Reload") { weather.reload(clock: clock) }
        }
      }
      .header("Weather")
      .insets(margins)

      ListSection(id: "lifts", items: lifts.state.all) { lift in
        Element.toggle("\(lift.id), \(lift.seats) seats", isOn: lift.isOpen) {
          lifts.setOpen($0, lift: lift.id)
        }
      }
      .header("Open lifts")
      .insets(margins)

      ListSection(id: "tickets") {
        let spare = withState(lifts, tickets) { $0.openSeats - $1.sold }
        TitleRow("\(tickets.state.sold) sold") {
          Element.button("Sell 50") { tickets.setState { $0.sold += 50 } }
        }
        Element.text(spare >= 0 ? "\(spare) seats to spare" : "\(-spare) seats short")
          .color(spare >= 0 ? .success : .danger)
      }
      .header("Tickets")
      .footer("All of this is sample data.")
      .insets(margins)

      ListOption.onRefresh {
        weather.reload(clock: clock)
        await weather.settled()
      }
    }
    return Example(screen: screen) {
      await weather.settled()
      await lifts.settled()
      await tickets.settled()
    }
  }
}
