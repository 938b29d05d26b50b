import ChairliftDiff
import ChairliftState

extension IdentifiedList: IndexedByID {}
