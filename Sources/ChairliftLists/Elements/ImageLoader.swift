/// Fetches the images that rows name by an address, such as a `URL`.
///
/// The list says what to load and when to stop. The loader does the downloading, decoding and
/// caching.
@MainActor
public struct ImageLoader<Address: Hashable> {
  fileprivate let site: String
  fileprivate let cached: (Address, LayoutSize) -> Element.ImageSource?
  fileprivate let load: @MainActor (Address, LayoutSize) async throws -> Element.ImageSource

  /// Creates a loader. Both closures get an address, and the size that it is shown at, in points.
  ///
  /// - Parameters:
  ///   - cached: Returns an image that is at hand, so that its placeholder never shows. It runs
  ///     while a row is built, so it must be quick and must not write state.
  ///   - fileID: With `line`, it tells this loader from others that take the same addresses.
  ///   - line: See `fileID`.
  ///   - load: Fetches an image. It is cancelled once no row on or near the screen wants it.
  public init(
    cached: @escaping (Address, LayoutSize) -> Element.ImageSource? = { _, _ in nil },
    fileID: StaticString = #fileID, line: Int = #line,
    load: @escaping @MainActor (Address, LayoutSize) async throws -> Element.ImageSource
  ) {
    (self.cached, self.load, site) = (cached, load, "\(fileID):\(line)")
  }
}

@MainActor
extension Element {
  /// An image that `loader` fetches. It has its size from the start, and is cropped to fill it.
  ///
  /// A plain fill shows until the image arrives, and if the load fails. A load that failed is tried
  /// again when the row next appears.
  ///
  /// - Parameters:
  ///   - address: What to load. With nil, the fill stays.
  ///   - loader: Fetches the image.
  ///   - width: The width in points.
  ///   - height: The height in points.
  ///   - placeholder: An image to show in the middle of the fill.
  ///   - alternative: Describes the image. It is read aloud, and shown by hosts that cannot draw
  ///     it.
  public static func image<Address>(
    _ address: Address?, loader: ImageLoader<Address>, width: Double, height: Double,
    placeholder: ImageSource? = nil, alternative: String
  ) -> Element {
    let size = LayoutSize(width: width.asLength, height: height.asLength)
    var image = RemoteImage(size: size, placeholder: placeholder, alternative: alternative)
    guard let address else { return Element(.remoteImage(image)) }
    let key = RemoteImage.Key(
      loader: loader.site, address: AnyHashable(address), width: size.width, height: size.height)
    image.key = key
    let request = ImageRequest(key: key) {
      loader.cached(address, size)
    } load: {
      try await loader.load(address, size)
    }
    return Element(.remoteImage(image)).copy { $0.traits = [.image(request)] }
  }
}

/// An image that the list fills in once it has loaded. It holds none of the app's closures.
package struct RemoteImage: Equatable {
  struct Key: Hashable {
    let loader: String
    let address: AnyHashable
    let width: Double
    let height: Double
  }

  let size: LayoutSize
  let placeholder: Element.ImageSource?
  package let alternative: String
  var key: Key?
  package var loaded: Element.ImageSource?
}

struct ImageRequest {
  let key: RemoteImage.Key
  let cached: () -> Element.ImageSource?
  let load: @MainActor () async throws -> Element.ImageSource
}
