/// The `next` address in a `Link` header such as `<https://…>; rel="next", <https://…>; rel="last"`.
///
/// It splits at the angle brackets, because an address can hold commas and semicolons.
package func nextLink(in header: String) -> String? {
  for link in header.drop(while: { $0 != "<" }).split(separator: "<") {
    guard let end = link.firstIndex(of: ">") else { continue }
    let isNext = link[end...].lowercased().split { $0 == ";" || $0 == "," }.contains {
      parameter in
      let words = parameter.split { $0 == "=" || $0 == "\"" || $0.isWhitespace }
      return words.first == "rel" && words.contains("next")
    }
    if isNext { return String(link[..<end]) }
  }
  return nil
}
