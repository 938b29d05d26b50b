// Mistakes that the check must find. A comment at the end of a line is part of its diagnostic.
import UIKit

// API that is newer than iOS 18.0.
func newType(_ values: InlineArray<2, Int>) {}  // only available in iOS 26
func newConformance() -> Int { [1].enumerated().count }  // only available in iOS 26
func newFunction() { Task.immediate {} }  // only available in iOS 26
func newMember(_ error: DecodingError) { _ = error.debugDescription }  // only available in iOS 26.4
actor NewRuntimeFeature { isolated deinit {} }  // only available in iOS 18.4

// Objective-C's rules.
final class MisspelledDelegate: NSObject, UITableViewDelegate {
  func tableView(_ view: UITableView, didSelectRow path: IndexPath) {}  // nearly matches
}
final class MisspelledEditorDelegate: NSObject, UITextViewDelegate {
  func textViewDidChange(view: UITextView) {}  // nearly matches
}
final class Selectors: NSObject {
  @objc var title: String = ""
  @objc func setTitle(_ title: String) {}  // conflicts with setter
  @objc func take(_ value: Int?) {}  // cannot be represented in Objective-C
}
final class Generic<Value>: NSObject {}
extension Generic: UITableViewDelegate {}  // cannot be in an extension

// UIKit's own rules, which the stand-in must keep.
final class ViewWithoutCoder: UIView {
  init(count: Int) { super.init(frame: .zero) }
}  // 'required' initializer
final class LayoutWithoutCoder: UICollectionViewFlowLayout {
  init(count: Int) { super.init() }
}  // 'required' initializer
final class SectionSubclass: NSCollectionLayoutSection {
  init(of group: NSCollectionLayoutGroup) { super.init(group: group) }  // designated initializer
}
@MainActor func adopt(_ controller: UIViewController) {
  controller.navigationController = nil  // get-only property
}
