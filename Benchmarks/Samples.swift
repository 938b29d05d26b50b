import Foundation
import TestSupport

/// A row of a benchmark.
protocol Sample: Identifiable, Equatable {
  var value: Int { get set }
}

/// The smallest row: an id and a number.
struct Row<ID: Hashable>: Sample {
  var id: ID
  var value: Int = 0
}

enum PostID: Hashable {
  case post(String)
  case promotion(Int)
}

/// A row as apps have them: ten fields, six of them with strings.
struct Post<ID: Hashable>: Sample {
  let id: ID
  let author: String
  let handle: String
  let title: String
  let text: String
  let link: String
  let date: Date
  let replies: Int
  let isLiked: Bool
  var value: Int = 0

  init(_ number: Int) where ID == String {
    self.init(number, id: UUID(number).uuidString)
  }

  init(_ number: Int) where ID == PostID {
    self.init(number, id: number % 20 == 0 ? .promotion(number) : .post(UUID(number).uuidString))
  }

  private init(_ number: Int, id: ID) {
    self.id = id
    author = "Author number \(number % 1000) of the feed"
    handle = "@a\(number % 1000)"
    title = "The title of post number \(number)"
    text = String(repeating: "Some words of post \(number). ", count: 5)
    link = "https://example.com/posts/\(number)"
    date = Date(timeIntervalSince1970: Double(number))
    replies = number % 7
    isLiked = number % 3 == 0
  }
}

extension UUID {
  /// Random to look at, and the same for the same number.
  init(_ number: Int) {
    var random = SeededRandom(seed: number)
    // Any 16 bytes will do for an id.
    self.init(uuid: unsafeBitCast((random.next(), random.next()), to: uuid_t.self))
  }
}

extension Inputs {
  static func ints(_ count: Int) -> Inputs where Item == Row<Int> {
    Inputs(count: count) { Row(id: $0) }
  }

  static func uuids(_ count: Int) -> Inputs where Item == Row<UUID> {
    Inputs(count: count) { Row(id: UUID($0)) }
  }

  static func strings(_ count: Int) -> Inputs where Item == Row<String> {
    Inputs(count: count) { Row(id: UUID($0).uuidString) }
  }

  static func posts(_ count: Int) -> Inputs where Item == Post<PostID> {
    Inputs(count: count, sharesStorage: false, make: Post.init)
  }
}
