import Chairlift

struct Post: Identifiable {
  let id: Int
  let title: String
  var likes = 0
}
