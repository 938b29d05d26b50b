#if GTK && os(Linux)
import CGtk
import Chairlift
import ChairliftGTK
import Foundation
import TestSupport

/// Opens a window on a million rows. It needs a display, and must run before any suspension.
@MainActor
func benchmarkGTK() throws {
  let rows = (0..<1_000_000).map { Row(id: $0) }
  let memoryBefore = memory("VmRSS") ?? 0
  let start: ContinuousClock.Instant = .now
  let window = try GTKWindow()
  Task {
    // Tasks run below painting, so once rows have a size, they have been drawn.
    while !rowWidgets().contains(where: { gtk_widget_get_height($0) > 0 }) { await Task.yield() }
    print("GTK, 1000000 rows")
    print(
      "first frame:", (ContinuousClock.now - start).formatted(.units(allowed: [.milliseconds])))
    try await Task.sleep(for: .seconds(3))
    print("row widgets:", rowWidgets().count)
    print(
      "memory beyond the data:", ((memory("VmRSS") ?? 0) - memoryBefore) / 1024,
      "MiB")
    let busy = clock()
    try await Task.sleep(for: .seconds(5))
    print("processor time in 5 idle seconds:", (clock() - busy) * 1000 / CLOCKS_PER_SEC, "ms")
    window.close()
  }
  window.run(
    Screen("Benchmark") { ListSection(id: 0, items: rows) { Element.text("Row \($0.id)") } })
}

/// GTK's own row widgets. The pointers are used at once, while the window holds them.
private func rowWidgets() -> [UnsafeMutablePointer<GtkWidget>] {
  func rows(in widget: UnsafeMutablePointer<GtkWidget>) -> [UnsafeMutablePointer<GtkWidget>] {
    if String(cString: gtk_widget_get_css_name(widget)) == "row" { return [widget] }
    return gtk_widget_get_first_child(widget).map {
      sequence(first: $0) { gtk_widget_get_next_sibling($0) }.flatMap(rows)
    } ?? []
  }
  guard let window = g_list_model_get_item(gtk_window_get_toplevels(), 0) else { return [] }
  defer { g_object_unref(window) }
  return rows(in: window.assumingMemoryBound(to: GtkWidget.self))
}
#endif
