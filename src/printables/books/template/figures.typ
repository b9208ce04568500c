#import "theme.typ": *
#import "inlines.typ": inlines

#let caption(words) = block(sticky: true, below: 0.7em, text(size: size * 0.95, strong(words)))

#let note-of(item) = if "note" in item { block(above: 0.7em, small-print(item.note)) }

#let table-part(item, part) = {
  let cell(row, column) = {
    let found = row.at(column, default: (content: (), shade: 0))
    table.cell(fill: if found.shade > 0 { tint(accent, found.shade * 32%) }, [#inlines(found.content)])
  }
  let aligns = (left: left, center: center, right: right)
  let words-follow-figures(column) = item.align.slice(0, column + 1).rev().slice(0, 2) == ("left", "right")
  let spanning = if "across" in item and part.columns.len() > 1 {
    ([], table.cell(colspan: part.columns.len() - 1, align: center, inset: (bottom: 0.2em), kicker(item.across, fill: muted)))
  } else { () }
  let head-rows = if spanning == () { 1 } else { 2 }
  set text(size: part.fontSize * 1pt, number-type: "lining", number-width: "tabular")
  set par(leading: 0.55em)
  table(
    columns: part.widths.map(width => width * 1pt),
    align: part.columns.map(column => aligns.at(item.align.at(column, default: "left"))),
    inset: (x, _) => (y: 0.52em, right: 0.45em, left: if x > 0 and words-follow-figures(part.columns.at(x)) { 1.2em } else { 0.45em }),
    stroke: (_, y) => if y >= head-rows { (top: if y == head-rows { 0.8pt + accent } else { hairline }, bottom: hairline) },
    table.header(..spanning, ..part.columns.map(column => table.cell(
      align: bottom + aligns.at(item.align.at(column, default: "left")),
      text(fill: accent, hyphenate: false, strong([#inlines(item.head.at(column).content)])),
    ))),
    ..item.rows.map(row => part.columns.map(column => cell(row, column))).flatten(),
  )
}

#let data-table(item, reach) = for (index, part) in item.parts.enumerate() {
  block(above: 1.5em, below: 1.5em, inset: (left: if part.wide { -reach } else { 0pt }), breakable: not part.short, {
    if "caption" in item and index == 0 { caption(item.caption) }
    set block(spacing: 0pt)
    table-part(item, part)
    if index == item.parts.len() - 1 { note-of(item) }
  })
}

#let chart(item, reach) = block(above: 1.6em, below: 1.6em, inset: (left: -reach), breakable: false, {
  let width = item.width * 1pt
  let drawing = box(width: width, {
    image(item.file, width: width)
    for label in item.labels {
      let (shift, edge) = (start: (0, left), middle: (0.5, center), end: (1, right)).at(label.anchor)
      let weight = if label.at("bold", default: false) { 700 } else { 400 }
      let words = text(size: label.size * 1pt, weight: weight, fill: rgb(label.paint), number-type: "lining", label.text)
      place(top + left, dx: label.x * 1pt - shift * width, dy: (label.y - label.size * 0.34) * 1pt, box(width: width, align(edge, words)))
    }
  })
  figure(pdf.artifact(drawing), alt: item.alt, kind: image, caption: item.title)
  note-of(item)
})

#let face(card, width) = box(width: width, {
  set align(center)
  set par(leading: 0.4em)
  let edge = if card.own { 0.5pt + tint(ink, 40%) }
  block(below: 0.55em, stroke: edge, radius: width * 0.05, image(card.file, alt: card.name, width: width))
  if card.caption != "" { block(above: 0pt, inset: (x: -2pt), text(size: size * 0.76, fill: muted, card.caption)) }
})

#let card-gap = 5pt
#let group-gap = 14pt

#let card-width(group, width) = if group.cards.first().own { calc.min(width * 2, 112pt) } else { width }

#let group-width(group, width) = calc.max(
  group.cards.len() * (card-width(group, width) + card-gap) - card-gap,
  calc.min(group.label.clusters().len() * size * 0.58, 2.4 * width),
)

#let card-group(group, width, across) = {
  let each = card-width(group, width)
  // A hand that nearly fits is drawn smaller, so that it stays in one row.
  let count = calc.clamp(calc.floor((across + card-gap) / (0.7 * each + card-gap)), 1, group.cards.len())
  let fitted = calc.min(each, (across + card-gap) / count - card-gap)
  if group.label != "" { block(below: 0.55em, sticky: true, par(leading: 0.4em, kicker(group.label, fill: muted))) }
  block(above: 0pt, grid(columns: count, gutter: card-gap, ..group.cards.map(card => face(card, fitted))))
}

// Groups stand side by side for as long as there is room.
#let card-groups(groups, width, across) = {
  let rows = ()
  let used = across
  for group in groups.filter(group => group.cards.len() > 0) {
    let needed = calc.min(across, group-width(group, width))
    if used + needed > across + 0.1pt {
      rows.push(())
      used = 0pt
    }
    rows.last().push((group, needed))
    used += needed + group-gap
  }
  for row in rows {
    block(above: 1em, below: 1em, grid(
      columns: row.map(((_, needed)) => needed),
      gutter: group-gap,
      ..row.map(((group, needed)) => card-group(group, width, needed)),
    ))
  }
}
