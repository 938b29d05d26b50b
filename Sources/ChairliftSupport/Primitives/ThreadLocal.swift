#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// An object that is current on one thread for the length of a call. Unlike a task-local value, it
/// is not inherited by tasks, and it is safe to use in a `deinit`.
struct ThreadLocal<Value: AnyObject>: Sendable {
  private var key = pthread_key_t()

  init() {
    pthread_key_create(&key, nil)
  }

  var value: Value? {
    pthread_getspecific(key).map { Unmanaged<Value>.fromOpaque($0).takeUnretainedValue() }
  }

  func withValue(_ value: Value, _ body: () -> Void) {
    let outer = pthread_getspecific(key)
    // An unretained pointer, because `value` is kept alive here for as long as it is current.
    pthread_setspecific(key, Unmanaged.passUnretained(value).toOpaque())
    withExtendedLifetime(value, body)
    pthread_setspecific(key, outer)
  }
}
