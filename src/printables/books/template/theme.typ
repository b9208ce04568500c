// The book arrives as JSON. Its strings are only ever shown, never evaluated.
#let book = json(bytes(sys.inputs.book))

#let size = book.format.fontSize * 1pt
#let hang = book.format.hang * 1pt
#let side = book.format.side * 1pt
#let full-width = book.format.width * 1pt - 2 * side
#let narrow = hang == 0pt
#let numbered = book.binding != "excerpt"
#let radius = book.look.cornerRadius * 1pt
#let title-align = if book.look.centred { center } else { left }

#let tint(base, share) = color.mix((base, share), (white, 100% - share), space: rgb)
#let is-light(base) = oklab(base).components().first() > 68%

#let ink = rgb(book.colors.ink)
#let paper = rgb(book.colors.paper)
#let secondary = rgb(book.colors.secondary)
#let on-white(base) = if is-light(base) { color.mix((base, 60%), (ink, 40%), space: rgb) } else { base }
#let accent = on-white(rgb(book.colors.accent))
#let muted = tint(ink, 72%)
#let hairline = 0.4pt + tint(ink, 22%)

#let display(..options, body) = text(
  font: book.fonts.display,
  weight: book.look.displayWeight,
  number-type: "lining",
  hyphenate: false,
  ..options,
  body,
)

#let kicker(words, fill: accent) = text(
  font: book.fonts.bold,
  size: size * 0.72,
  weight: 700,
  tracking: 0.09em,
  hyphenate: false,
  fill: fill,
  upper(words),
)

#let small-print(words) = text(size: size * 0.82, fill: muted, words)

#let ornament = pdf.artifact(image(book.ornament.file, width: 100%))

// A box that is short stays on one page.
#let is-long(blocks) = blocks.len() > 3 or blocks.any(item => item.kind != "paragraph") or json.encode(blocks, pretty: false).len() > 1100

#let speaking(tag, body) = {
  let (language, ..rest) = tag.split("-")
  set text(lang: language, region: rest.find(part => part.len() == 2))
  body
}
