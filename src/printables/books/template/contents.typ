#import "theme.typ": *

#let imprint = block(width: 100%, stroke: (top: hairline), inset: (top: 1em), {
  set text(size: size * 0.82, hyphenate: false)
  set par(spacing: 0.8em)
  for credit in book.credits {
    par({
      strong(credit.at("for") + ": ") + credit.name
      if "url" in credit { [ ] + link(credit.url, text(fill: muted, credit.url)) }
    })
  }
  if book.houseRules == () { par[This book follows the rules as written, with no house rules.] }
  else if book.houseRules != none {
    par(strong[This book follows these house rules. ] + book.houseRules.join("; ") + ".")
  }
  for note in book.notes { par(strong[At this table: ] + note) }
})

#let sections(chapter) = chapter.blocks.filter(item => item.kind == "heading" and item.level == 2)

#let heights = book.chapters.map(chapter => 2 + sections(chapter).len())
#let total = heights.sum(default: 0)
// The first chapter follows a short list on the same page.
#let short = total <= 20

#let listing() = {
  let index-of = book.chapters.enumerate().map(((index, chapter)) => (chapter.anchor, index)).to-dict()
  let in-columns = not narrow and total > 30
  // Typst fills one column before the next, so a list that fits the page is split by hand.
  let turn = if in-columns and total <= 112 {
    range(heights.len()).find(index => heights.slice(0, index).sum(default: 0) + heights.at(index) / 2 > total / 2)
  }
  let tight = total > if narrow { 34 } else { 80 }

  show outline.entry: entry => {
    let row(words, fill) = link(entry.element.location(), words + box(width: 1fr, inset: (x: 0.3em), fill) + entry.page())
    set text(hyphenate: false, number-type: "lining")
    if entry.level > 1 {
      let dots = pdf.artifact(text(fill: tint(ink, 35%), repeat(gap: 0.25em, ".")))
      return block(above: if tight { 0.47em } else { 0.62em }, below: 0pt, text(size: size * 0.88, row(entry.body(), dots)))
    }
    let index = index-of.at(str(entry.element.label))
    let part = book.chapters.at(index).part
    if index == turn { colbreak() }
    if part != "" and (index == 0 or book.chapters.at(index - 1).part != part) {
      block(above: 1.6em, below: 0pt, sticky: true, pdf.artifact(kicker(part, fill: on-white(secondary))))
    }
    block(above: if tight { 0.95em } else { 1.2em }, below: 0pt, sticky: true, display(fill: accent, row(entry.body(), none)))
  }
  show heading: title => {
    let head = block(width: 100%, below: 1.6em, {
      align(title-align, block(below: 1em, display(size: size * 2.4, title.body)))
      ornament
    })
    if in-columns { place(top + center, scope: "parent", float: true, clearance: 1.6em, head) } else { head }
  }

  let list = outline(depth: if total > if narrow { 44 } else { 240 } { 1 } else { 2 })
  if in-columns { columns(2, gutter: 2.6em, list) } else { list }
  if book.credits.len() > 0 or book.houseRules != none or book.notes.len() > 0 {
    v(1.5em)
    if not short { v(1fr) }
    imprint
  }
}

#let contents() = if short { block(width: 100%, inset: (left: -hang), listing()) } else {
  page(header: none, margin: (left: side), listing())
}
