import Chairlift
import ChairliftUIKit

var routes = Routes<Int>()
var ids = [1]
let screen = Screen("") {}
