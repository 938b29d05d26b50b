// macOS has no UIKit, so this module is empty there. On Linux it compiles against a stand-in.
#if os(Linux)
@_exported import UIKitStandIn
#elseif !os(macOS)
@_exported import UIKit
#endif
