import Chairlift

extension Example {
  package static func settings(clock: any Clock<Duration> = ContinuousClock()) -> Example {
    let model = SettingsModel(clock: clock)
    let toast = Toast(for: \.confirmation, of: model, clock: clock)

    let screen = Screen("Settings (sample data)") {
      let sections = SettingsSections(model: model, form: model.state)
      ListOption.appearance(.insetGrouped)
      ListOption.editing(sections.form.isEditingRuns)
      sections.account
      sections.preferences
      sections.runs
      sections.maps
      ListOption.bottomBar { SaveBar(form: sections.form, toast: toast, save: model.save) }
    }
    return Example(screen: screen, settled: model.settled)
  }
}

/// One property for each section, since Swift checks one long builder slowly.
@MainActor
private struct SettingsSections {
  let model: SettingsModel
  let form: SettingsForm

  private var values: Account { form.account }

  /// A message that comes or goes is a row of its own, so the fields keep their views.
  var account: ListSection {
    ListSection(id: "account") {
      labelled("Name", .textField("Name", text: values.name, onChange: model.set(\.account.name)))
        .capitalization(.words).autocorrection(false)
      if let problem = values.nameProblem { ProblemRow(text: problem) }
      labelled(
        "Email", .textField("Email", text: values.email, onChange: model.set(\.account.email))
      )
      .fieldKind(.email)
      if let problem = values.emailProblem { ProblemRow(text: problem) }
      labelled(
        "Password",
        .textField("New password", text: values.password, onChange: model.set(\.account.password))
      )
      .fieldKind(.password)
      if let problem = values.passwordProblem { ProblemRow(text: problem) }
      labelled(
        "About",
        .textEditor("A few lines", text: values.about, onChange: model.set(\.account.about)))
    }
    .header("Account")
    .footer("An address that starts with taken@ fails to save.")
  }

  var preferences: ListSection {
    ListSection(id: "preferences") {
      Element.picker(
        "Level", selection: values.level, options: Account.Level.allCases, label: \.rawValue,
        onChange: model.set(\.account.level))
      Element.stepper(
        "Party size", value: values.partySize, in: 1...12, onChange: model.set(\.account.partySize))
      Expandable("Alerts", isExpanded: form.showsAlerts, onChange: model.set(\.showsAlerts)) {
        option("Fresh snow", \.wantsSnowAlerts)
        Element.slider(
          "From \(Int(values.alertDepth)) cm", value: values.alertDepth, in: 10...90, step: 5,
          onChange: model.set(\.account.alertDepth)
        )
        .padding(Insets(leading: 16)).disabled(!values.wantsSnowAlerts)
        option("Lift closures", \.wantsLiftAlerts)
      }
      Expandable("Privacy", isExpanded: form.showsPrivacy, onChange: model.set(\.showsPrivacy)) {
        option("Share my location", \.sharesLocation)
      }
    }
    .header("Preferences")
  }

  var runs: ListSection {
    ListSection(id: "runs", items: values.runs, itemID: \.self) { run in
      Element.text(run)
        .accessory(run == values.runs.first ? .detail("Favourite") : nil)
        .swipeActions {
          RowAction("Remove", icon: .symbol("trash"), isDestructive: true) {
            model.setState { $0.account.runs.removeAll { $0 == run } }
          }
        }
    }
    .onMove(of: String.self) { move in
      model.setState { move.apply(to: &$0.account.runs, itemID: \.self) }
    }
    .emptyState { Element.text("No runs").color(.secondary) }
    .header {
      Element.hStack {
        Element.text("My runs").textStyle(.headline)
        Element.spacer
        Element.button(form.isEditingRuns ? "Done" : "Edit") {
          model.setState { $0.isEditingRuns.toggle() }
        }
      }
    }
  }

  var maps: ListSection {
    ListSection(id: "maps") {
      Element.hStack {
        Element.text("Storage")
        Element.progress(form.mapStorage).accessibilityLabel("Storage in use")
      }
      Element.button("Remove downloaded maps") { await model.removeMaps() }
        .color(.danger).disabled(form.mapStorage == 0)
    }
    .header("Maps")
  }

  private func option(_ title: String, _ field: WritableKeyPath<Account, Bool> & Sendable)
    -> Element
  {
    .toggle(title, isOn: values[keyPath: field]) { isOn in
      model.setState { $0.account[keyPath: field] = isOn }
    }
    .padding(Insets(leading: 16))
  }

  private func labelled(_ label: String, _ field: Element) -> Element {
    .hStack {
      Element.text(label).color(.secondary).width(80, scalesWithText: true)
      field.returnKey(.next)
    }
  }
}

private struct ProblemRow: Component {
  let text: String

  var body: Element { .text(text).textStyle(.caption).color(.danger).padding(Insets(leading: 88)) }
}

private struct SaveBar: Component {
  let form: SettingsForm
  let toast: Toast
  let save: () -> Void

  var body: Element {
    .hStack {
      Element.button("Save", action: save).prominent().disabled(!form.canSave)
        .accessibilityIdentifier("save")
      if form.saved.isLoading {
        Element.spinner
        Element.text("Saving…").color(.secondary)
      } else if form.saved.error != nil {
        Element.text("Not saved: that address is taken.").color(.danger)
      } else if let text = toast.text {
        Element.text(text).color(.success)
      }
    }
  }
}
