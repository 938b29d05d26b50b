/// What docs/effects.md says, written as plainly as can be: by recursion, with one node for each
/// operator, searches for everything, and a list of wake-ups for a clock.
final class Model {
  enum End: Comparable { case finished, failed, cancelled, replaced }
  enum Word { case ordinary, cleanUp, cancellation }

  /// An id in a scope, which is named by its path of children. With no id, it is the scope itself.
  struct Key: Hashable {
    var scope: [Int]
    var id: Int?
  }

  final class Node {
    enum Role {
      case script(Script)
      case root
      case held(String, Word, due: Int)
      case wait(id: Int)
      case open(id: Int, Int)
    }

    var role: Role
    unowned var parent: Node?
    var children: [Node] = []
    var (scope, launch, keys) = ([Int](), 0, Set<Key>())
    var (hasStarted, hasEnded, isOperand, isLastWords) = (false, false, false, false)
    var (sawChild, isGone, hasSpoken, hasTimer) = (false, false, false, false)
    var (launching, windowEnd, timerCount) = (0, 0, 0)
    var cancellation: End?
    var worst = End.finished

    init(_ role: Role) { self.role = role }

    var script: Script? { if case .script(let script) = role { script } else { nil } }
    var isLive: Bool { hasStarted && !hasEnded && cancellation == nil }
    var isHeld: Bool { if case .held = role { true } else { false } }
    var held: [Node] { children.filter(\.isHeld) }
    var lineage: [Node] { [self] + (parent?.lineage ?? []) }
  }

  var stage = Stage()
  var uncaughtErrors = 0
  private var (now, launchCount, isClosed) = (0, 0, false)
  private var nodes: [Node] = []
  private var windows: [Key: Int] = [:]
  private var turns: [() -> Void] = []
  private var wakeUps: [(time: Int, isTask: Bool, work: () -> Void)] = []

  // MARK: What a test does

  func send(_ script: Script) {
    let root = make(.root, under: nil)
    (root.hasStarted, root.launch) = (true, 0)
    turn { self.launch(script, under: root) }
  }

  func advance(by time: Int) {
    let end = now + time
    while let first = wakeUps.map(\.time).min(), first <= end {
      let index = wakeUps.firstIndex(where: \.isTask) ?? wakeUps.firstIndex { $0.time == first }!
      now = first
      turn(wakeUps.remove(at: index).work)
    }
    now = end
  }

  func close() {
    isClosed = true
    turn {
      for root in self.nodes.reversed() where root.parent == nil { self.cancel(root, .cancelled) }
    }
  }

  private func turn(_ work: @escaping () -> Void) {
    work()
    while !turns.isEmpty { turns.removeFirst()() }
  }

  private func after(_ time: Int, _ node: Node, _ work: @escaping () -> Void) {
    wakeUps.append((now + time, time == 0, { if node.isLive { work() } }))
  }

  // MARK: Launching

  private func make(_ role: Node.Role, under parent: Node?) -> Node {
    let node = Node(role)
    (node.parent, node.scope, node.launch) = (parent, parent?.scope ?? [], launchCount)
    node.isLastWords = parent?.isLastWords ?? false
    parent?.children.append(node)
    nodes.append(node)
    return node
  }

  @discardableResult
  private func build(_ script: Script, under parent: Node) -> Node {
    if case .debounce(let inner, let id, let time) = script {
      return build(.cancellable(.concat([.sleep(time), inner]), id: id), under: parent)
    }
    let node = make(.script(script), under: parent)
    switch script {
    case .concat(let scripts), .merge(let scripts): for part in scripts { build(part, under: node) }
    case .throttle(let inner, let id, let time):
      node.role = .script(.concat([]))
      claim(id, for: make(.wait(id: id), under: node))
      _ = make(.open(id: id, time), under: node)
      build(inner, under: node)
    case .cancellable(let inner, let id):
      claim(id, for: node)
      build(inner, under: node)
    case .scoped(let inner, let child):
      node.scope.append(child)
      (node.keys, node.sawChild) = ([Key(scope: node.scope)], isPresent(node.scope))
      build(inner, under: node)
    case .map(let inner), .filter(let inner), .flatMap(let inner, _), .catch(let inner, _),
      .finally(let inner, _), .paced(let inner, _, _), .longLived(let inner):
      build(inner, under: node).isOperand = true
    default: break
    }
    return node
  }

  private func claim(_ id: Int, for node: Node) {
    let key = Key(scope: node.scope, id: id)
    if !node.lineage.contains(where: { $0.keys.contains(key) }) { node.keys = [key] }
  }

  private func launch(_ script: Script, under parent: Node, isLastWords: Bool = false) {
    launchCount += 1
    let (launch, firstNew) = (launchCount, nodes.count)
    let top = build(script, under: parent)
    for node in nodes[firstNew...] where isLastWords { node.isLastWords = true }
    let claimed = Set(nodes[firstNew...].flatMap(\.keys).filter { $0.id != nil })
    let around = parent.lineage
    parent.launching += 1
    cancel(.replaced) { node in
      guard node.launch != launch, !node.keys.isDisjoint(with: claimed) else { return false }
      if node.isHeld { return !around.contains { $0 === node.parent } }
      return node.hasStarted || !around.contains { $0.launch == node.launch }
    }
    parent.launching -= 1
    start(top)
  }

  private func isPresent(_ scope: [Int]) -> Bool { stage.children.isSuperset(of: scope) }

  // MARK: Running

  private func start(_ node: Node) {
    guard !node.hasStarted, !node.hasEnded else { return }
    node.hasStarted = true
    if let ending = node.cancellation ?? (isClosed && !node.isLastWords ? .cancelled : nil) {
      return end(node, ending)
    }
    switch node.role {
    case .wait(let id):
      let left = windows[Key(scope: node.scope, id: id), default: 0] - now
      if left > 0 { after(left, node) { self.end(node, .finished) } } else { end(node, .finished) }
    case .open(let id, let time):
      windows[Key(scope: node.scope, id: id)] = isClosed ? nil : now + time
      end(node, .finished)
    case .script(let script): start(script, node)
    case .root, .held: break
    }
  }

  private func start(_ script: Script, _ node: Node) {
    switch script {
    case .none: end(node, .finished)
    case .just(let output):
      emit(output, from: node)
      end(node, .finished)
    case .sleep(let time): after(time, node) { self.end(node, .finished) }
    case .run(let time, let outputs, let outcome):
      after(time, node) {
        for output in outputs { self.turn { self.emit(output, from: node) } }
        self.complete(node, outcome)
      }
    case .callback(let outputs, let outcome):
      for output in outputs { turns.append { self.emit(output, from: node) } }
      if let outcome { turns.append { self.complete(node, outcome) } }
    case .timer(let time, let output):
      after(time, node) {
        self.start(script, node)
        self.emit(output, from: node)
      }
    case .cancel(let id):
      let key = Key(scope: node.scope, id: id)
      cancel(.cancelled) { $0.keys.contains(key) && ($0.hasStarted || $0.launch != node.launch) }
      end(node, .finished)
    case .merge: for child in node.children { start(child) }
    case .scoped where !isPresent(node.scope): cancel(node, .cancelled)
    default: start(node.children[0])
    }
  }

  private func complete(_ node: Node, _ outcome: Script.Outcome) {
    guard node.isLive else { return }
    guard outcome == .error else { return end(node, outcome == .success ? .finished : .cancelled) }
    let operand = node.lineage.first {
      if case .catch = $0.parent?.script { $0.isOperand } else { false }
    }
    guard let catcher = operand?.parent, case .catch(_, let recovery) = catcher.script
    else {
      uncaughtErrors += 1
      return end(node, .failed)
    }
    let between = node.lineage.prefix { $0 !== catcher }
    catcher.launching += 1
    end(node, .failed)
    for pacer in between { flush(pacer) }
    catcher.launching -= 1
    if catcher.isLive { launch(recovery, under: catcher) }
  }

  private func emit(_ output: String, _ word: Word = .ordinary, from origin: Node) {
    guard !origin.hasEnded else { return }
    var (output, word) = (output, origin.isLastWords ? .cancellation : word)
    var keys = Set<Key>()
    for (child, node) in zip(origin.lineage, origin.lineage.dropFirst()) {
      keys.formUnion(child.keys)
      switch node.script {
      case .map: output += "'"
      case .filter where !Script.passesFilter(output): return
      case .scoped where node.isGone: return
      case .flatMap(_, let next?) where child.isOperand:
        let isEnding = !node.isLive || isClosed
        let isImmediate = if case .just = child.script { true } else { false }
        guard !isEnding || !node.isLastWords || isImmediate else { return }
        return launch(.concat([.just(output), next]), under: node, isLastWords: isEnding)
      case .paced(_, let pace, let time) where child.isOperand:
        if word != .cancellation, node.isLive {
          if hold(output, word, keys: keys, in: node, pace, time) { return }
        } else if !node.held.isEmpty {
          flush(node)
          return emit(output, word, from: node)
        }
      default: break
      }
    }
    guard word != .ordinary || !isClosed else { return }
    stage.apply(output)
    dropGoneScopes(removedBy: origin)
  }

  private func dropGoneScopes(removedBy origin: Node) {
    windows = windows.filter { isPresent($0.key.scope) }
    var gone: [Node] = []
    for node in nodes where !node.hasEnded && !node.isGone {
      let scopes = node.keys.filter { $0.id == nil }.map(\.scope)
      guard !scopes.isEmpty else { continue }
      if scopes.allSatisfy(isPresent) {
        node.sawChild = true
      } else if !node.hasStarted, origin.lineage.contains(where: { $0.launch == node.launch }) {
        node.sawChild = false
      } else if node.sawChild {
        node.isGone = true
        gone.append(node)
      }
    }
    cancel(.cancelled) { node in gone.contains { $0 === node } }
  }

  // MARK: Pacing

  private func hold(
    _ output: String, _ word: Word, keys: Set<Key>, in pacer: Node, _ pace: Script.Pace, _ time: Int
  ) -> Bool {
    if pace != .delay, let last = pacer.held.last, case .held(_, .ordinary, _) = last.role {
      remove(last)
    }
    defer { setTimer(pacer) }
    if pace == .throttle, now >= pacer.windowEnd, pacer.held.isEmpty {
      pacer.windowEnd = now + time
      return false
    }
    let due = pace == .throttle ? pacer.windowEnd : now + time
    let held = make(.held(output, word, due: due), under: pacer)
    (held.keys, held.hasStarted, held.sawChild, held.launch) = (keys, true, true, pacer.launch)
    pacer.children.swapAt(pacer.children.count - 1, pacer.children.count - 2)
    return true
  }

  private func setTimer(_ pacer: Node) {
    guard case .held(_, _, let due) = pacer.held.first?.role,
      case .paced(_, _, let time) = pacer.script
    else {
      pacer.hasTimer = false
      return
    }
    guard !pacer.hasTimer else { return }
    pacer.hasTimer = true
    pacer.timerCount += 1
    after(max(0, due - now), pacer) { [count = pacer.timerCount] in
      var isCurrent: Bool { pacer.hasTimer && pacer.timerCount == count && pacer.isLive }
      while isCurrent, let held = pacer.held.first, case .held(_, _, let due) = held.role,
        due <= self.now
      {
        pacer.windowEnd = due + time
        self.turn { self.end(held, .finished) }
      }
      guard isCurrent else { return }
      pacer.hasTimer = false
      self.setTimer(pacer)
    }
  }

  private func flush(_ pacer: Node) {
    while let held = pacer.held.first { end(held, .finished) }
  }

  // MARK: Ending

  private func cancel(_ ending: End, where isChosen: (Node) -> Bool) {
    let chosen = nodes.filter { !$0.hasEnded && isChosen($0) }
    for node in chosen.filter(\.isHeld) + chosen.filter({ !$0.isHeld }) { cancel(node, ending) }
  }

  private func cancel(_ node: Node, _ ending: End) {
    guard !node.hasEnded else { return }
    let ending = node.cancellation ?? ending
    node.cancellation = ending
    while let child = node.children.first {
      if child.hasStarted { cancel(child, ending) } else { remove(child) }
    }
    if node.hasStarted { end(node, ending) } else { node.keys = [] }
  }

  private func remove(_ node: Node) {
    for child in node.children { remove(child) }
    node.hasEnded = true
    node.parent?.children.removeAll { $0 === node }
  }

  private func end(_ node: Node, _ ending: End) {
    guard !node.hasEnded else { return }
    if !node.hasSpoken {
      node.hasSpoken = true
      if case .finally(_, let output) = node.script, node.children.isEmpty {
        emit(output, ending >= .cancelled ? .cancellation : .cleanUp, from: node)
      } else if case .held(let output, let word, _) = node.role, !node.isGone,
        ending == .finished || word != .ordinary
      {
        emit(output, ending == .finished ? word : .cancellation, from: node)
      }
      if node.hasEnded { return }
    }
    remove(node)
    if let parent = node.parent, parent.isLive { child(node, of: parent, didEnd: ending) }
  }

  private func child(_ child: Node, of node: Node, didEnd ending: End) {
    switch node.script {
    case .concat:
      if ending == .finished, let next = node.children.first {
        start(next)
      } else {
        end(node, ending)
      }
    case .merge, .flatMap, .catch:
      var isForgiven = ending == .replaced && node.launching > 0
      if case .catch = node.script, child.isOperand, ending == .failed { isForgiven = true }
      if !isForgiven { node.worst = max(node.worst, ending) }
      if node.children.isEmpty, node.launching == 0 { end(node, node.worst) }
    case .paced:
      if !node.children.contains(where: \.isOperand) { node.worst = max(node.worst, ending) }
      guard !node.children.isEmpty else { return end(node, node.worst) }
      setTimer(node)
      if child.isOperand, ending != .finished { flush(node) }
    default: end(node, ending)
    }
  }
}
