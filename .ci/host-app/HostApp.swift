import SwiftUI

/// The app that the UIKit tests run inside. Without one, a control's actions go nowhere and no
/// field can take the keyboard.
@main
struct HostApp: App {
  var body: some Scene {
    WindowGroup { EmptyView() }
  }
}
