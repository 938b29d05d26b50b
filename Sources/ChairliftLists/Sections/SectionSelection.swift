import ChairliftDiagnostics

extension ListSection {
  /// Lets the user select any number of the section's rows.
  ///
  /// The user's choice stays on screen until the work that `onChange` started has ended, as typed
  /// text does. Sections that are given the same set share it.
  ///
  /// - Parameters:
  ///   - selected: The ids that your state has selected, or nil to turn selection off.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - onChange: Gets the whole new set, without any id that is no longer listed. Nil turns
  ///     selection off.
  public func selection<ID: Hashable>(
    _ selected: Set<ID>?, fileID: StaticString = #fileID, line: Int = #line,
    onChange: ((Set<ID>) -> Void)?
  ) -> ListSection {
    selecting(
      ChosenIDs(mode: .multiple, ids: selected ?? []), at: CallSite(fileID, line),
      selected == nil ? nil : onChange)
  }

  /// Lets the user select one of the section's rows. The row stays selected when it is tapped
  /// again.
  ///
  /// - Parameters:
  ///   - selected: The id that your state has selected, or nil if there is none.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - onChange: Gets the id that the user chose. Nil turns selection off.
  @_disfavoredOverload
  public func selection<ID: Hashable>(
    _ selected: ID?, fileID: StaticString = #fileID, line: Int = #line, onChange: ((ID?) -> Void)?
  ) -> ListSection {
    selecting(
      ChosenIDs(mode: .single, ids: selected.map { [$0] } ?? []), at: CallSite(fileID, line),
      onChange.map { tell in { tell($0.first) } })
  }

  /// Says that a selection has no order.
  @available(*, unavailable, message: "keep the selection in a Set of ids")
  public func selection<ID>(_ selected: [ID], onChange: @escaping ([ID]) -> Void) -> ListSection {
    self
  }

  private func selecting<ID>(
    _ chosen: ChosenIDs<ID>, at site: CallSite, _ onChange: ((Set<ID>) -> Void)?
  ) -> ListSection {
    checkIDs(are: ID.self, for: "selection", at: site) {
      "Keep the selection as ids of type \($0)."
    }
    var section = self
    section.details.selection = onChange.map { tell in
      SectionSelection(stated: chosen, shown: chosen) {
        ($0 as? ChosenIDs<ID>).map { tell($0.ids) }
      }
    }
    return section
  }
}

/// A section's selection, without its id type.
struct SectionSelection {
  /// What the state says.
  let stated: any Chosen
  /// With what the user has chosen and the state has not answered.
  var shown: any Chosen
  let report: (any Chosen) -> Void
}

/// The selected ids, kept in their own type so that a large selection costs nothing to build.
protocol Chosen: Hashable {
  var mode: RowMarks.Selection { get }

  /// Nil for an id of another type.
  func contains(_ id: AnyHashable) -> Bool?
  @MainActor func isListed(in groups: [any RowGroup]) -> Bool
  /// What a tap on a row makes of it. Ids that are in none of `groups` are left out.
  @MainActor func choosing(_ id: AnyHashable, among groups: [any RowGroup]) -> Self
}

extension Chosen {
  var asValue: ControlValue { .choice(AnyHashable(self)) }
}

private struct ChosenIDs<ID: Hashable>: Chosen {
  let mode: RowMarks.Selection
  var ids: Set<ID>

  func contains(_ id: AnyHashable) -> Bool? { (id.base as? ID).map(ids.contains) }

  @MainActor
  func isListed(in groups: [any RowGroup]) -> Bool {
    ids.contains { id in groups.contains { $0.offset(of: id) != nil } }
  }

  @MainActor
  func choosing(_ id: AnyHashable, among groups: [any RowGroup]) -> ChosenIDs {
    guard let id = id.base as? ID else { return self }
    guard mode == .multiple else { return ChosenIDs(mode: mode, ids: [id]) }
    let wanted = ids.symmetricDifference([id]) as Set<AnyHashable>
    var listed = ChosenIDs(mode: mode, ids: [])
    for group in groups {
      for offset in group.offsets(of: wanted) {
        if let id = group.id(at: offset)?.base as? ID { listed.ids.insert(id) }
      }
    }
    return listed
  }
}
