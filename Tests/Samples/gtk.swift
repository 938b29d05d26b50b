import Chairlift

let screen = Screen("") {}
