import ChairliftLists

/// A call of the public test API, and the code that makes it. They stand side by side, so that a
/// pasted test does what the explorer did.
@MainActor
struct Call<Receiver> {
  /// What follows the receiver and its dot.
  let code: () -> String
  let run: (Receiver) throws -> Void

  init(_ code: @autoclosure @escaping () -> String, run: @escaping (Receiver) throws -> Void) {
    (self.code, self.run) = (code, run)
  }
}

@MainActor
extension Step {
  var call: Call<HeadlessApp> {
    if let appCall { return appCall }
    let call = listCall
    guard case .match(let number) = locator else {
      return Call("list.\(call.code())") { try call.run($0.list) }
    }
    return Call("list.onMatch(\(number)) { try $0.\(call.code()) }") {
      try $0.list.onMatch(number, call.run)
    }
  }

  /// The step as a line of a replay.
  var line: String {
    switch gesture {
    case .wait(let time):
      let duration = time % 1000 == 0 ? ".seconds(\(time / 1000))" : ".milliseconds(\(time))"
      return "await user.wait(for: \(duration))"
    case .custom: return "await user.takeStep(\(name.literal))"
    default:
      let attempt = gesture.neverThrows ? "" : isCutShort ? "try? " : "try "
      return "await user.\(isHasty ? "hurry" : "act") { \(attempt)$0.\(call.code()) }"
    }
  }

  /// The same before it is taken, when nobody knows whether it will throw.
  var logLine: String {
    var step = self
    step.isCutShort = true
    return step.line
  }

  private var name: String { target.name }
  private var row: String? { if case .inRow(let row) = locator { row } else { nil } }
  private var inRow: String { row.map { ", inRow: \($0.literal)" } ?? "" }

  private var appCall: Call<HeadlessApp>? {
    switch (gesture, target.kind) {
    case (.tap, .dialogButton): Call("tap(\(name.literal))") { try $0.tap(name) }
    case (.tap, .tab): Call("selectTab(\(name.literal))") { try $0.selectTab(name) }
    case (.resize(let columns, let lines), _):
      Call("resize(columns: \(columns), lines: \(lines))") {
        $0.resize(columns: columns, lines: lines)
      }
    case (.back, _): Call("back()") { try $0.back() }
    case (.backMany(let count), _): Call("back(screens: \(count))") { try $0.back(screens: count) }
    case (.beginBack, _): Call("beginBack()") { try $0.beginBack() }
    case (.finishBack, _): Call("finishBack()") { try $0.finishBack() }
    case (.abandonBack, _): Call("abandonBack()") { try $0.abandonBack() }
    default: nil
    }
  }

  private var listCall: Call<HeadlessList> {
    controlCall ?? rowCall ?? keyboardCall ?? screenCall ?? tapCall
  }

  private var tapCall: Call<HeadlessList> {
    switch target.kind {
    case .row: Call("select(\(name.literal))") { try $0.select(name) }
    case .barButton: Call("tapBarButton(\(name.literal))") { try $0.tapBarButton(name) }
    case .control(.toggle):
      Call("toggle(\(name.literal)\(inRow))") { list in
        if let row { try list.toggle(name, inRow: row) } else { try list.toggle(name) }
      }
    case .control(.textField), .control(.textEditor):
      Call("focus(\(name.literal)\(inRow))") { list in
        if let row { try list.focus(name, inRow: row) } else { try list.focus(name) }
      }
    default:
      Call("tap(\(name.literal)\(inRow))") { list in
        if let row { try list.tap(name, inRow: row) } else { try list.tap(name) }
      }
    }
  }

  private var controlCall: Call<HeadlessList>? {
    switch gesture {
    case .type(let text):
      Call("type(\(text.literal), into: \(name.literal)\(inRow))") { list in
        guard let row else { return try list.type(text, into: name) }
        try list.type(text, into: name, inRow: row)
      }
    case .replace(let text):
      Call("replaceText(in: \(name.literal), with: \(text.literal)\(inRow))") {
        try $0.replaceText(in: name, with: text, inRow: row)
      }
    case .pick(let option):
      Call("pick(\(option.literal), from: \(name.literal)\(inRow))") {
        try $0.pick(option, from: name, inRow: row)
      }
    case .slide(let value):
      Call("slide(\(name.literal), to: \(value)\(inRow))") {
        try $0.slide(name, to: value, inRow: row)
      }
    case .step(let presses):
      Call("step(\(name.literal), by: \(presses)\(inRow))") {
        try $0.step(name, by: presses, inRow: row)
      }
    case .chooseFromBarMenu(let command):
      Call("openBarMenu(\(name.literal), choosing: \(command.literal))") {
        try $0.openBarMenu(name, choosing: command)
      }
    default: nil
    }
  }

  private var rowCall: Call<HeadlessList>? {
    switch gesture {
    case .swipe(let edge, let command):
      Call(
        "swipe(\(name.literal), \(edge == .leading ? "edge: .leading, " : "")"
          + "choosing: \(command.literal))"
      ) { try $0.swipe(name, edge: edge, choosing: command) }
    case .chooseFromMenu(let command):
      Call("openMenu(of: \(name.literal), choosing: \(command.literal))") {
        try $0.openMenu(of: name, choosing: command)
      }
    case .delete: Call("delete(\(name.literal))") { try $0.delete(name) }
    case .move(let section, let item):
      Call("move(\(name.literal), toSection: \(section), item: \(item))") {
        try $0.move(name, toSection: section, item: item)
      }
    case .beginDrag: Call("beginDrag(\(name.literal))") { try $0.beginDrag(name) }
    case .drop(let section, let item):
      Call("drop(inSection: \(section), item: \(item))") {
        try $0.drop(inSection: section, item: item)
      }
    case .cancelDrag: Call("cancelDrag()") { $0.cancelDrag() }
    default: nil
    }
  }

  private var keyboardCall: Call<HeadlessList>? {
    switch gesture {
    case .compose(let text): Call("compose(\(text.literal))") { try $0.compose(text) }
    case .moveCaret(let count): Call("moveCaret(by: \(count))") { try $0.moveCaret(by: count) }
    case .deleteBackward: Call("deleteBackward()") { try $0.deleteBackward() }
    case .submit: Call("submit()") { try $0.submit() }
    case .endEditing: Call("endEditing()") { $0.endEditing() }
    default: nil
    }
  }

  private var screenCall: Call<HeadlessList>? {
    switch gesture {
    case .scroll(let lines): Call("scroll(by: \(lines))") { $0.scroll(by: lines) }
    case .scrollToTop: Call("scroll(to: .top)") { $0.scroll(to: .top) }
    case .scrollToBottom: Call("scroll(to: .bottom)") { $0.scroll(to: .bottom) }
    case .scrollTo(let section, let item):
      Call("scroll(toSection: \(section), item: \(item))") {
        $0.scroll(toSection: section, item: item)
      }
    case .scrollCarousel(let section, let items):
      Call("scroll(carousel: \(section), by: \(items))") { $0.scroll(carousel: section, by: items) }
    case .chooseFromIndex(let title):
      Call("chooseFromIndex(\(title.literal))") { try $0.chooseFromIndex(title) }
    case .refresh: Call("beginRefresh()") { try $0.beginRefresh() }
    default: nil
    }
  }
}

extension Gesture {
  /// A needless `try` would draw a warning in the pasted test.
  fileprivate var neverThrows: Bool {
    switch self {
    case .cancelDrag, .endEditing, .scroll, .scrollToTop, .scrollToBottom, .scrollTo,
      .scrollCarousel, .resize:
      true
    default: false
    }
  }
}

extension String {
  /// As it is written in Swift. Whatever cannot be seen, or would reorder the line, is escaped.
  var literal: String {
    let scalars = unicodeScalars.map { scalar in
      let isPlain =
        scalar.isASCII || scalar.properties.isEmojiPresentation
        || scalar.properties.isAlphabetic && !(0x590...0x8FF).contains(scalar.value)
          && !scalar.properties.isGraphemeExtend
        || scalar.properties.isPatternSyntax
      return scalar == "'" ? "'" : scalar.escaped(asASCII: !isPlain)
    }
    return "\"\(scalars.joined())\""
  }
}
