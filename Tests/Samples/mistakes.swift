// After: uikit

import Chairlift

struct Tags {
  var tags: [String] = []
}

let store = Store(Tags()) { (state: inout Tags, tag: String) in state.tags.append(tag) }
