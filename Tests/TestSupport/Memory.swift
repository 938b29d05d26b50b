import Foundation

/// A figure of this process in KiB, such as `VmRSS`. It is nil where there is no /proc.
public func memory(_ field: String) -> Int? {
  let status = try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)
  return status?.split(separator: "\n").first { $0.hasPrefix(field) }
    .flatMap { Int($0.filter(\.isNumber)) }
}
