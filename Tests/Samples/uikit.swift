import ChairliftUIKit

struct Post: Identifiable, Equatable {
  let id: Int
}

final class PostCell: UICollectionViewCell {
  func configure(_ post: Post) {}
}
