import ChairliftDiagnostics
import ChairliftSupport

/// Everything that `body`, and the tasks that it starts, report through the diagnostics hook.
@MainActor
public func reports(from body: @MainActor () async throws -> Void) async rethrows -> [Diagnostic] {
  let collected = Locked<[Diagnostic]>([])
  try await Diagnostics.withHandler({ report in collected.withLock { $0.append(report) } }, body)
  return collected.withLock { $0 }
}
