import ChairliftUIKitExamples
import SwiftUI

/// The only file of the app that does not compile on Linux.
@main
struct ExampleApp: App {
  var body: some Scene {
    WindowGroup { Root().ignoresSafeArea() }
  }
}

private struct Root: UIViewControllerRepresentable {
  func makeUIViewController(context: Context) -> UINavigationController {
    UINavigationController(rootViewController: ExampleMenu())
  }

  func updateUIViewController(_ controller: UINavigationController, context: Context) {}
}
