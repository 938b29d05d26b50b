#if GTK && os(Linux)
import CGtk

/// One strong reference to a GObject. GTK is a C library, so this module's unsafe pointers are all
/// such references, or arguments that GTK lends for one call.
@MainActor
class Object {
  /// Unsafe only so that `deinit` can release it, which happens on the main actor as well.
  nonisolated(unsafe) let raw: UnsafeMutableRawPointer

  /// Takes over a new object, floating or not.
  init(adopting raw: UnsafeMutableRawPointer?) {
    guard let raw else { preconditionFailure("GTK could not make an object.") }
    self.raw = g_object_is_floating(raw) == 0 ? raw : g_object_ref_sink(raw)
  }

  convenience init(_ pointer: OpaquePointer?) {
    self.init(adopting: UnsafeMutableRawPointer(pointer))
  }

  convenience init(retaining pointer: UnsafeMutableRawPointer?) {
    self.init(adopting: g_object_ref(pointer))
  }

  deinit {
    g_object_unref(raw)
  }

  /// The pointer as a type whose layout GTK hides.
  var opaque: OpaquePointer { OpaquePointer(raw) }

  /// The pointer as a type whose layout GTK shows.
  func typed<Struct>() -> UnsafeMutablePointer<Struct> {
    raw.assumingMemoryBound(to: Struct.self)
  }

  /// Connects to a signal. The handler gets its arguments after the instance, and returns whether
  /// it handled the event, for signals that ask.
  func handle(_ signal: String, _ handler: @escaping @MainActor (SignalArguments) -> Bool) {
    let box = Unmanaged.passRetained(SignalHandler(handler)).toOpaque()
    let closure = g_closure_new_simple(closureSize, box)
    g_closure_add_finalize_notifier(closure, box, releaseHandler)
    g_closure_set_meta_marshal(closure, box, callHandler)
    g_signal_connect_closure(raw, signal, closure, 0)
  }

  func on(_ signal: String, _ handler: @escaping @MainActor (SignalArguments) -> Void) {
    handle(signal) {
      handler($0)
      return false
    }
  }
}

/// `sizeof(GClosure)`: its bit fields in one word, then three pointers.
private let closureSize = guint(4 * MemoryLayout<UnsafeRawPointer>.size)

/// A signal's arguments, valid during its handler. Unchecked because it never leaves that call.
struct SignalArguments: @unchecked Sendable {
  fileprivate let values: UnsafePointer<GValue>

  func object(_ index: Int) -> UnsafeMutableRawPointer? { g_value_get_object(values + 1 + index) }
  func double(_ index: Int) -> Double { g_value_get_double(values + 1 + index) }
  func unsigned(_ index: Int) -> Int { Int(g_value_get_uint(values + 1 + index)) }
  func flags(_ index: Int) -> UInt32 { g_value_get_flags(values + 1 + index) }
  func isEmptyString(_ index: Int) -> Bool {
    g_value_get_string(values + 1 + index)?.pointee ?? 0 == 0
  }
}

private final class SignalHandler: Sendable {
  let run: @MainActor (SignalArguments) -> Bool

  init(_ run: @escaping @MainActor (SignalArguments) -> Bool) {
    self.run = run
  }
}

private func releaseHandler(_ box: gpointer?, _: UnsafeMutablePointer<GClosure>?) {
  box.map { Unmanaged<SignalHandler>.fromOpaque($0).release() }
}

private func callHandler(
  _: UnsafeMutablePointer<GClosure>?, result: UnsafeMutablePointer<GValue>?, _: guint,
  values: UnsafePointer<GValue>?, _: gpointer?, box: gpointer?
) {
  guard let box, let values else { return }
  let handler = Unmanaged<SignalHandler>.fromOpaque(box).takeUnretainedValue()
  let arguments = SignalArguments(values: values)
  let isHandled = MainActor.assumeIsolated { handler.run(arguments) }
  if let result { g_value_set_boolean(result, isHandled.gboolean) }
}

extension Bool {
  var gboolean: gboolean { self ? 1 : 0 }
}
#endif
