// The host is for iOS, and this module is empty on other Apple systems. Linux has a stand-in.
#if os(Linux)
@_exported import UIKitStandIn
#elseif os(iOS)
@_exported import UIKit
#endif
