import Foundation
import TestSupport

let soaks: [Soak] =
  [
    .updates, .actions, .reconnects, .subscriptions, .screens, .scrolling, .awkwardData, .keys,
    .links, .entries, .identified, .kills,
  ] + ExploredExample.allCases.map(Soak.exploring)

try await Victim.runIfAsked()

func exitWithUsage(_ problem: String) -> Never {
  print(
    """
    \(problem)
    usage: chairlift-soak [--seed N] [--percent P] [--sanitized] [NAME...]
      --percent    runs that share of the full load
      --sanitized  skips the memory check, as sanitizers hold on to freed memory
      NAME         \(soaks.map(\.name).joined(separator: ", "))
    """)
  exit(2)
}

var (seed, percent, isSanitized, names) = (1, 100.0, false, [String]())
var arguments = CommandLine.arguments.dropFirst()
while let argument = arguments.popFirst() {
  switch argument {
  case "--seed":
    guard let value = arguments.popFirst().flatMap(UInt32.init) else {
      exitWithUsage("--seed needs a whole number that is not negative.")
    }
    seed = Int(value)
  case "--percent":
    guard let value = arguments.popFirst().flatMap(Double.init), value > 0, value <= 10_000 else {
      exitWithUsage("--percent needs a number above 0 and up to 10000.")
    }
    percent = value
  case "--sanitized": isSanitized = true
  case _ where soaks.contains { $0.name == argument }: names.append(argument)
  default: exitWithUsage("\(argument.debugDescription) is not known.")
  }
}

for soak in soaks where names.isEmpty || names.contains(soak.name) {
  do {
    let result = try await soak.run(seed: seed, percent: percent, checksMemory: !isSanitized)
    print("\(soak.name): \(result)")
    fflush(nil)
  } catch {
    print("\(soak.name) failed with --seed \(seed) --percent \(percent): \(error)")
    exit(1)
  }
}
