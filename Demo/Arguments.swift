/// What the command line asks for.
@MainActor
enum Arguments {
  struct Mistake: Error, CustomStringConvertible {
    let description: String
  }

  case help
  case menu
  case open(Command, flags: [String: String])

  init(_ arguments: [String]) throws {
    var command: Command?
    var flags: [String: String] = [:]
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--help" || argument == "-h" {
        self = .help
        return
      } else if argument.hasPrefix("-") {
        let flag = String(argument.prefix { $0 != "=" })
        guard command?.flags[flag] != nil else {
          let place = command.map { " for \($0.id)" } ?? ""
          throw Mistake(description: "unknown flag \(flag.debugDescription)\(place)")
        }
        flags[flag] =
          flag == argument ? rest.popFirst() : String(argument.dropFirst(flag.count + 1))
        if flags[flag] == nil { throw Mistake(description: "\(flag) needs a value") }
      } else if command == nil {
        command = Command.all.first { $0.id == argument }
        if command == nil {
          throw Mistake(description: "unknown screen \(argument.debugDescription)")
        }
      } else {
        throw Mistake(description: "unexpected argument \(argument.debugDescription)")
      }
    }
    self = command.map { .open($0, flags: flags) } ?? .menu
  }

  /// Removes `--gtk`, unless it is another flag's value, and returns whether it was there.
  static func takeGTKFlag(from words: inout [String]) -> Bool {
    let flags = Command.all.flatMap(\.flags.keys)
    let index = words.indices.first {
      words[$0] == "--gtk" && ($0 == 0 || !flags.contains(words[$0 - 1]))
    }
    return index.map { words.remove(at: $0) } != nil
  }

  static var usage: String {
    let forms = Command.all.map { command in
      ([command.id] + command.flags.map { "[\($0) \($1)]" }.sorted()).joined(separator: " ")
    }
    let width = forms.map(\.count).max() ?? 0
    let screens = zip(forms, Command.all).map { form, command in
      "  \(form)\(String(repeating: " ", count: width - form.count))  \(command.summary)"
    }
    return """
      Usage: chairlift-demo [--gtk] [SCREEN] [FLAGS]

      Shows an example screen in the terminal, or a menu of them.
      When the output is not a terminal, it prints one frame.
      With --gtk it opens a window; build with --traits GTK for that.

      Screens:
      \(screens.joined(separator: "\n"))
      """
  }
}
