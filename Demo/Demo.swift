import Chairlift
import ChairliftExamples
import ChairliftTerminal

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

@main
@MainActor
enum Demo {
  static func main() async {
    let terminal: Terminal = Terminal()
    do {
      switch try Arguments(Array(CommandLine.arguments.dropFirst())) {
      case .help:
        print(Arguments.usage)
      case .menu:
        await terminal.run(menu { terminal.push($0) })
      case .open(let entry, let flags):
        let example: Example = try entry.open(flags)
        await terminal.run(example.screen, settled: example.settled)
      }
    } catch {
      let line: String = "chairlift-demo: \(error); see --help\n"
      _ = write(STDERR_FILENO, line, line.utf8.count)
      exit(2)
    }
  }

  private static func menu(open: @escaping (Screen) -> Void) -> Screen {
    Screen("Chairlift examples") {
      ListSection(id: "examples", items: Example.all) { entry in
        Element.hStack {
          Element.text(entry.id).textStyle(.headline).width(88)
          Element.text(entry.summary).color(.secondary)
        }
        .onSelect { open(entry.defaultScreen) }
      }
      .insets(Insets(horizontal: 8, vertical: 16))
    }
  }
}
