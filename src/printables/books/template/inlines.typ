#import "theme.typ": *

#let picture(item) = layout(room => {
  let tallest = book.format.height * 0.6pt
  image(item.file, alt: item.alt, width: calc.min(room.width, item.width * 1pt, tallest * item.ratio))
})

#let linked(item, words) = {
  if "anchor" in item {
    let target = label(item.anchor)
    link(target, {
      text(fill: accent, words)
      if numbered { context text(size: 0.86em, fill: muted, " (p.\u{a0}" + str(locate(target).page()) + ")") }
    })
  } else if "url" in item {
    link(item.url, text(fill: accent, words))
    if not item.spelledOut { footnote(item.url) }
  } else { words }
}

#let inlines(items) = for item in items {
  let kind = item.kind
  if kind == "text" or kind == "figure" { item.text }
  else if kind == "strong" { strong(inlines(item.children)) }
  else if kind == "emphasis" { emph(inlines(item.children)) }
  else if kind == "strike" { strike(inlines(item.children)) }
  else if kind == "break" { linebreak() }
  else if kind == "link" { linked(item, [#inlines(item.children)]) }
  else if kind == "code" { text(font: book.fonts.code, size: 0.88em, hyphenate: false, item.text) }
  else if kind == "card" { box(text(fill: rgb(item.color), strong(item.text))) }
  else if kind == "image" { box(baseline: 15%, image(item.file, alt: item.alt, height: 1.1em)) }
  else { panic("a " + kind + " has no printed form") }
}
