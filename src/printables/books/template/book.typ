#import "theme.typ": *
#import "blocks.typ": blocks
#import "contents.typ": contents
#import "cover.typ": back-cover, front-cover

#set document(title: book.title, author: book.credits.map(credit => credit.name), date: none)
#set text(font: book.fonts.text, fallback: false, size: size, fill: ink, top-edge: 0.68em, hyphenate: false)
#show: speaking.with(book.language)
#set par(leading: 0.68em, spacing: 1.15em, linebreaks: "optimized")
#set list(marker: text(fill: accent, "•"), body-indent: 0.7em, spacing: 0.85em)
#set enum(numbering: number => text(fill: accent, strong(str(number) + ".")), body-indent: 0.6em, spacing: 0.85em)
#show strong: set text(font: book.fonts.bold)
#show emph: set text(font: book.fonts.italic)
#show quote: set pad(x: 0pt)
#set super(typographic: false)
#set footnote.entry(separator: line(length: 20%, stroke: hairline), indent: 0pt)
#show footnote.entry: set text(size: 7.5pt, fill: muted)
#set figure(gap: 0.9em)
#set figure.caption(position: top, separator: [. ])
#show figure.caption: words => align(left, text(size: size * 0.95, strong(words)))

#let across(body) = block(width: 100%, inset: (left: -hang), body)
#let outer() = if calc.odd(here().page()) { right } else { left }

#let running-head = context {
  let titles = selector(heading.where(level: 1, outlined: true))
  let current = query(titles.before(here())).last(default: none)
  let next = query(titles.after(here())).first(default: none)
  let start = if next != none { next.location().position() }
  let opens-page = start != none and start.page == here().page() and start.y < book.format.top * 1pt + size * 4
  if current != none and not opens-page {
    let ends = (kicker(book.title, fill: muted), kicker(current.body))
    across(block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.6em), grid(
      columns: (1fr, auto),
      gutter: 1em,
      ..if outer() == right or not numbered { ends } else { ends.rev() },
    )))
  }
}

#set page(
  width: book.format.width * 1pt,
  height: book.format.height * 1pt,
  margin: (left: side + hang, right: side, top: book.format.top * 1pt, bottom: book.format.bottom * 1pt),
  header-ascent: 36%,
  footer-descent: 36%,
  header: running-head,
  footer: if numbered { context across(align(outer(), display(size: size * 0.9, fill: accent, str(here().page())))) },
)

#let heading-style(title) = if title.level == 1 {
  block(above: size * 1.3, display(size: size * if narrow { 2.4 } else { 3 }, title.body))
} else if title.level == 2 {
  let words = display(size: size * 1.5, fill: accent, title.body)
  block(above: size * 2.1, below: size, sticky: true, inset: (left: -hang), words)
} else {
  block(above: size * 1.6, below: size, sticky: true, display(size: size * if title.level == 3 { 1.15 } else { 1 }, title.body))
}

// A chapter follows on from the last if this much of the page would be left under its title.
#let room-to-start = book.format.height * 0.14pt

#let opener(chapter) = {
  block(width: 100%, above: size * 5, below: 0pt, inset: (left: -hang, bottom: room-to-start), breakable: false, {
    set align(title-align)
    set par(leading: 0.4em)
    let above = (if not numbered { book.title } else if chapter.number > 0 { str(chapter.number) } else { "" }, chapter.part).filter(words => words != "")
    block(below: 0pt, kicker(above.join("  ·  ", default: "")))
    [#heading(level: 1, chapter.title)#label(chapter.anchor)]
    if chapter.description != "" {
      block(above: size * 1.4, par(leading: 0.6em, text(size: size * 1.05, fill: muted, emph(chapter.description))))
    }
    block(above: size * 1.3, ornament)
  })
  v(size * 1.8 - room-to-start)
}

// Typst lays out each run of pages on its own, so a long book needs breaks to stay quick.
#let longest-run = 8

#if "cover" in book { front-cover() }
#if numbered and book.chapters.len() > 0 { contents() }
#for (index, chapter) in book.chapters.enumerate() {
  if book.chapters.len() > 3 * longest-run and calc.rem(index, longest-run) == 0 { pagebreak(weak: true) }
  speaking(chapter.language, {
    show heading: heading-style
    opener(chapter)
    blocks(chapter.blocks, hang)
  })
}
#if book.binding == "booklet" { back-cover() }
