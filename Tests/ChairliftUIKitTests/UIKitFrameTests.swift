// The numbers here are those of the stand-in's fonts and images.
#if os(Linux)
import Chairlift
import TestSupport
import Testing

@testable import ChairliftUIKit

/// Where a row's views end up, and when they are measured again.
@MainActor
struct UIKitFrameTests {
  let long = String(repeating: "LATIN CAPITAL ", count: 5)

  func rig(_ kind: ViewKind = .collection, @ElementBuilder _ row: @escaping () -> Element) -> Rig {
    Rig(kind) { ListSection(id: 0) { Element.vStack { row() } } }
  }

  func frames<View: UIView>(of type: View.Type, in rig: Rig) -> [CGRect] {
    rig.window.layoutIfNeeded()
    #expect(rig.window.layoutFaults == [])
    return rig.window.all(type).map(\.place)
  }

  @Test(arguments: ViewKind.allCases, [2, 5]) func aWidthHoldsBesideALongName(
    kind: ViewKind, words: Int
  ) {
    let rig = rig(kind) {
      Element.hStack {
        Element.text("A").width(24)
        Element.text("U+0041").width(64)
        Element.text(String(repeating: "LATIN CAPITAL ", count: words))
      }
    }
    let labels = frames(of: UILabel.self, in: rig)
    #expect(labels.map(\.width) == [24, 64, 257] && labels.map(\.minX) == [16, 48, 120])
    #expect(words < 5 || labels[2].height > 2 * labels[0].height)
  }

  @Test(arguments: ViewKind.allCases, [false, true])
  func aFieldsLongTextSqueezesNoNeighbour(kind: ViewKind, isEditor: Bool) async throws {
    let text = Box("")
    let rig = rig(kind) {
      Element.hStack {
        Element.text("Email").width(80)
        Element.text("To")
        if isEditor {
          Element.textEditor("", text: text.value) { _ in }
        } else {
          Element.textField("", text: text.value) { _ in }
        }
        Element.button("Send") {}
      }
    }
    func widths() -> [CGFloat] {
      rig.cell(0, 0)?.all(ElementsView.self)[0].subviews.map(\.frame.width) ?? []
    }
    let before = widths()
    text.value = long
    await rig.settle()
    #expect(widths() == before && before[0] == 80 && before[3] >= 44)
    #expect(frames(of: UIButton.self, in: rig).map(\.maxX) == [377])
  }

  @Test(arguments: ViewKind.allCases) func textsInALineAreNotHeldToEqualShares(kind: ViewKind) {
    let rig = rig(kind) {
      Element.hStack {
        Element.text("pointfreeco/swift-sharing")
        Element.spacer
        Element.text("Swift")
        Element.text("★ 900")
      }
    }
    let labels = frames(of: UILabel.self, in: rig)
    #expect(labels[0].width > 361 / 2 && Set(labels.map(\.height)).count == 1)
    #expect(labels[2].maxX == 377)
  }

  @Test(arguments: ViewKind.allCases) func picturesAreNeitherBlownUpNorLost(kind: ViewKind) {
    let rig = Rig(kind) { [long] in
      ListSection(id: 0) {
        picture(width: 40, height: 40)
        Element.vStack { picture(width: 40, height: 40) }
        Element.hStack {
          picture(width: 40, height: 40)
          Element.text(long)
        }
        picture(width: 200, height: 100).width(50)
        picture(width: 1444, height: 400)
      }
    }
    #expect(
      frames(of: UIImageView.self, in: rig).map { [$0.minX, $0.width, $0.height] }
        == [[16, 40, 40], [16, 40, 40], [16, 40, 40], [16, 50, 25], [16, 361, 100]])
  }

  @Test(arguments: ViewKind.allCases, seeds(0..<3)) func randomRowsFitInEveryPose(
    kind: ViewKind, seed: Int
  ) async {
    var elements = RandomElements(seed: seed)
    let rows = Box([Element]())
    let rig = Rig(kind) {
      ListSection(id: 0, items: rows.value.indices, itemID: \.self) { rows.value[$0] }
    }
    for pose in UIKitPictureTests.Pose.allCases + UIKitPictureTests.Pose.allCases {
      rows.value = (0..<6).map { _ in elements.tree() }
      await rig.settle()
      #expect(rig.window.layoutFaults == [], "before \(pose)")
      pose.strike(rig.window)
      await rig.settle()
      #expect(rig.window.layoutFaults == [], "\(pose)")
    }
  }

  @Test func aButtonHugsItsTitleAndTakesItsStyle() throws {
    let rig = rig {
      Element.text("A post")
      Element.button("♡") {}.textStyle(.caption).lineLimit(1)
    }
    let (button, frame) = (try rig.find(UIButton.self), frames(of: UIButton.self, in: rig)[0])
    #expect(frame.size == CGSize(width: 44, height: 44))
    #expect(rig.window.hitTest(CGPoint(x: frame.maxX - 1, y: frame.maxY - 1), with: nil) === button)
    #expect(rig.window.hitTest(CGPoint(x: 200, y: frame.midY), with: nil) !== button)
    #expect(button.standInFont == .preferredFont(forTextStyle: .footnote))
    #expect(button.configuration?.titleLineBreakMode == .byTruncatingTail)
  }

  @Test func alignmentReachesEveryElementAndPaddingKeepsTheAxis() {
    let rig = rig {
      Element.spinner
      Element.image(.symbol("star"), alternative: "").alignment(.trailing)
      Element.hStack {
        Element.text("a")
        Element.divider.padding(4)
        Element.spacer.padding(4)
        Element.text("b")
      }
    }
    #expect(frames(of: UIActivityIndicatorView.self, in: rig).map(\.minX) == [16])
    #expect(frames(of: UIImageView.self, in: rig).map(\.maxX) == [377])
    #expect(frames(of: PlainView.self, in: rig).map { $0.height > 10 * $0.width } == [true])
    #expect(frames(of: UILabel.self, in: rig).last?.maxX == 377)
  }

  @Test func anEditorsPlaceholderWrapsAndIsAligned() throws {
    let rig = rig { Element.textEditor(long, text: "") { _ in }.alignment(.center) }
    let (editor, placeholder) = (try rig.find(UITextView.self), try rig.find(UILabel.self))
    #expect(placeholder.frame.size == editor.frame.size)
    #expect(editor.frame.height > 1.5 * placeholder.font.lineHeight)
    #expect([editor.textAlignment, placeholder.textAlignment] == [.center, .center])
  }

  @Test(arguments: ViewKind.allCases) func aPatchThatChangesNoSizeLaysOutNothing(kind: ViewKind)
    async throws
  {
    let (count, title) = (Box(10), Box("Title"))
    let rig = rig(kind) {
      Element.hStack {
        Element.text(title.value).background(count.value % 2 == 0 ? .accent : .danger)
        Element.text("\(count.value)").textStyle(.monospaced)
        Element.toggle("", isOn: count.value % 2 == 0) { _ in }
        Element.button("Add") {}.disabled(count.value % 2 == 0)
      }
    }
    await rig.settle()
    let content = try rig.find(ElementsView.self)
    let before = content.layoutCount
    count.value = 11
    #expect(await rig.texts == ["Title 11 [Add]"] && content.layoutCount == before)
    title.value = "Longer title"
    await rig.settle()
    #expect(content.layoutCount == before + 1)
  }

  @Test(arguments: ViewKind.allCases) func aNewTextSizeResizesRowsHeadersAndBars(kind: ViewKind)
    async
  {
    let rig = Rig(kind) {
      numbers([1]).header("Header")
      ListOption.bottomBar { Element.text("Bar") }
    }
    func heights() async -> [CGFloat] {
      await rig.settle()
      return [rig.cell(0, 0), rig.header(0), rig.inBars(ElementsView.self).first].map {
        $0?.frame.height ?? 0
      }
    }
    let usual = await heights()
    rig.window.traitOverrides.preferredContentSizeCategory = .accessibilityExtraExtraExtraLarge
    #expect(zip(await heights(), usual).allSatisfy { $0 > $1 + 30 })
    rig.window.traitOverrides.preferredContentSizeCategory = .large
    #expect(await heights() == usual)
  }

  @Test(arguments: [false, true]) func tilesGrowWiderWithTheTextOnlyIfAsked(scales: Bool) async {
    let rig = Rig(.collection) {
      numbers(0..<4).layout(.grid(minimumWidth: 100, scalesWithText: scales))
      numbers(0..<4, id: "shelf").layout(.carousel(itemWidth: 85, scalesWithText: scales))
    }
    rig.window.traitOverrides.preferredContentSizeCategory = .accessibilityExtraExtraExtraLarge
    await rig.settle()
    #expect(
      [0, 1].map { rig.cell($0, 0)?.frame.width.rounded() } == (scales ? [393, 265] : [131, 85]))
  }

  @Test(arguments: ViewKind.allCases) func aNativeViewsOwnChangeResizesItsRow(kind: ViewKind)
    async throws
  {
    let native = UIView()
    let label = native.addLabel()
    label.text = "One line"
    let rig = rig(kind) {
      Cell(view: native) { _ in }
      Element.text("Below")
    }
    await rig.settle()
    let before = try #require(rig.cell(0, 0)?.frame.height)
    label.text = "Two\nlines"
    await rig.settle()
    #expect(try #require(rig.cell(0, 0)?.frame.height) > before + 15)
    #expect(rig.window.layoutFaults == [])
  }
}
#endif
