/// Names a section from one snapshot to the next, although section ids may repeat.
struct SectionKey: Hashable {
  let id: AnyHashable
  /// How many earlier sections have the same id.
  let rank: Int

  @MainActor
  init(section: Int, in snapshot: Snapshot) {
    let id = snapshot.sections[section].id
    (self.id, rank) = (id, snapshot.sections[..<section].count { $0.id == id })
  }

  @MainActor
  func section(in snapshot: Snapshot) -> Int? {
    sectionsWithID(in: snapshot).dropFirst(rank).first
  }

  /// The section, or the last with its id if fewer have that now.
  @MainActor
  func closestSection(in snapshot: Snapshot) -> Int? {
    sectionsWithID(in: snapshot).prefix(rank + 1).last
  }

  @MainActor
  private func sectionsWithID(in snapshot: Snapshot) -> [Int] {
    snapshot.sections.indices.filter { snapshot.sections[$0].id == id }
  }
}
