extension Element {
  /// Where an image comes from.
  public struct ImageSource: Equatable, Sendable {
    package enum Kind: Equatable {
      case symbol(String)
      case asset(String)
      case data([UInt8])
      case decoded(DecodedImage)
    }

    package let kind: Kind

    package init(kind: Kind) {
      self.kind = kind
    }

    /// A symbol of the host's system, such as an SF Symbol.
    public static func symbol(_ name: String) -> ImageSource { ImageSource(kind: .symbol(name)) }
    /// An image bundled with the app.
    public static func asset(_ name: String) -> ImageSource { ImageSource(kind: .asset(name)) }
    /// An image made from the bytes of a file, such as a PNG. An array is kept as it is, and any
    /// other sequence is copied.
    public static func data(_ bytes: some Sequence<UInt8>) -> ImageSource {
      ImageSource(kind: .data(Array(bytes)))
    }

    /// The name, if this is a symbol.
    public var symbolName: String? { if case .symbol(let name) = kind { name } else { nil } }
    /// The name, if this is an asset.
    public var assetName: String? { if case .asset(let name) = kind { name } else { nil } }
    /// The bytes, if this is data.
    public var bytes: [UInt8]? { if case .data(let bytes) = kind { bytes } else { nil } }
  }
}

/// An image object of one host, such as a `UIImage`. It is compared by identity.
package struct DecodedImage: Equatable, Sendable {
  package let object: any AnyObject & Sendable

  package init(_ object: any AnyObject & Sendable) {
    self.object = object
  }

  package static func == (left: DecodedImage, right: DecodedImage) -> Bool {
    left.object === right.object
  }
}
