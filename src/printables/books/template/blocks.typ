#import "theme.typ": *
#import "inlines.typ": inlines, picture
#import "figures.typ": card-groups, chart, data-table
#import "example.typ": example

// Who says so shows in the line as well as its colour, so that it survives a grey printer.
#let tones = (
  author: (color: accent, line: (thickness: 2pt)),
  ruling: (color: secondary, line: (thickness: 1.6pt, dash: "densely-dashed")),
  ours: (color: secondary, line: (thickness: 1.8pt, dash: (array: (0pt, 3.6pt)), cap: "round")),
  house: (color: accent, line: (thickness: 4pt), fill: tint(accent, 7%)),
)
#let aside = (color: muted, line: (thickness: 0.6pt))

#let callout(item, body, reach) = {
  let tone = tones.at(item.tone, default: aside)
  let name = kicker(item.label, fill: on-white(tone.color))
  let title = if "title" in item { strong(item.title) }
  let filled = "fill" in tone
  let inside = block(
    width: 100%,
    fill: tone.at("fill", default: none),
    stroke: (left: (paint: tone.color, ..tone.line)),
    inset: (left: 11pt, right: if filled { 8pt } else { 0pt }, y: if filled { 8pt } else { 3pt }),
    {
      let head = if reach > 0pt { title } else { name + [ ] + h(0.4em) + title }
      if head != none { block(sticky: true, below: 0.7em, head) }
      body
    },
  )
  block(above: 1.3em, below: 1.3em, inset: (left: -reach), breakable: is-long(item.children), if reach == 0pt { inside } else {
    let margin = block(inset: (top: if filled { 10pt } else { 5pt }, right: 10pt), par(leading: 0.4em, name))
    grid(columns: (reach, 1fr), align: (right, left), margin, inside)
  })
}

// `reach` is how far wide things may reach into the left margin: nothing, inside a box or list.
#let blocks(items, reach) = for item in items {
  let kind = item.kind
  if kind == "paragraph" {
    if item.children.len() == 1 and item.children.first().kind == "image" {
      block(width: 100%, align(center, picture(item.children.first())))
    } else { par([#inlines(item.children)]) }
  }
  else if kind == "heading" [#heading(level: item.level, item.text)#label(item.anchor)]
  else if kind == "list" {
    let entries = item.items.map(entry => [#blocks(entry, 0pt)])
    if "start" in item { enum(start: item.start, ..entries) } else { list(..entries) }
  }
  else if kind == "quote" {
    block(above: 1.3em, below: 1.3em, inset: (x: 1.5em), quote(block: true, emph([#blocks(item.children, 0pt)])))
  }
  else if kind == "listing" {
    let lines = text(font: book.fonts.code, size: size * 0.85, hyphenate: false, item.text)
    block(width: 100%, fill: tint(ink, 5%), radius: radius, inset: 8pt, lines)
  }
  else if kind == "divider" { block(above: 1.5em, below: 1.5em, line(length: 100%, stroke: 0.6pt + secondary)) }
  else if kind == "table" { data-table(item, reach) }
  else if kind == "chart" { chart(item, reach) }
  else if kind == "callout" { callout(item, blocks(item.children, 0pt), reach) }
  else if kind == "example" { example(item, blocks(item.children, 0pt), reach) }
  else if kind == "cards" {
    let across = full-width - hang - if reach == 0pt and not narrow { 24pt } else { 0pt }
    block(above: 1.4em, below: 1.4em, card-groups(item.groups, if narrow { 50pt } else { 62pt }, across))
  }
  else { panic("a " + kind + " has no printed form") }
}
