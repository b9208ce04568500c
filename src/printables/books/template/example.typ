#import "theme.typ": *
#import "figures.typ": card-groups, note-of

#let padding = if narrow { 9pt } else { 13pt }
#let card-width = if narrow { 31pt } else { 41pt }
#let outcome-colors = (good: rgb("#1d6b40"), mixed: rgb("#855c00"), bad: rgb("#a82a20"), plain: ink)

#let steps(lines) = {
  let row(step) = {
    let amount = step.at("amount", default: "")
    if step.at("heading", default: false) {
      (grid.cell(colspan: 2, text(fill: accent, strong(step.text))),)
    } else if step.at("sum", default: false) {
      (step.text, amount).map(words => grid.cell(stroke: (top: 0.7pt + ink), strong(words)))
    } else {
      (step.text, amount).map(words => grid.cell(stroke: (top: hairline), words))
    }
  }
  set text(number-type: "lining", number-width: "tabular")
  set par(leading: 0.5em)
  grid(
    columns: (1fr, auto),
    align: (left, right),
    inset: (x, _) => (y: 0.42em, left: if x == 1 { 0.8em } else { 0pt }),
    ..lines.map(row).flatten(),
  )
}

#let working(worked) = {
  set text(size: size * 0.9)
  let most = calc.max(1, ..worked.groups.map(group => group.cards.len()))
  let across = calc.clamp(most, 2, if narrow { 3 } else { 4 }) * (card-width + 5pt)
  let sum = {
    block(below: 0.7em, strong(worked.setup))
    if "chance" in worked { block(above: 0.7em, below: 0.8em, text(fill: muted, worked.chance)) }
    block(above: 0.8em, steps(worked.steps))
    let (headline, detail, tone) = worked.outcome
    block(above: 0.8em, {
      display(size: size * 1.15, fill: outcome-colors.at(tone), headline)
      [ ] + h(0.3em) + detail
    })
  }
  if worked.groups.all(group => group.cards.len() == 0) { sum } else {
    grid(columns: (across, 1fr), gutter: padding, card-groups(worked.groups, card-width, across), sum)
  }
}

#let example(item, scene, reach) = {
  let long = item.worked.steps.len() > 16 or item.worked.groups.map(group => group.cards.len()).sum(default: 0) > 12
  block(above: 1.5em, below: 1.5em, inset: (left: -reach), block(
    width: 100%,
    fill: tint(secondary, 8%),
    stroke: 0.5pt + tint(secondary, 55%),
    radius: radius,
    inset: padding,
    {
      block(sticky: true, below: 0.9em, kicker("Example") + [ ] + h(0.5em) + display(size: size * 1.15, item.title))
      scene
      block(above: 1.2em, breakable: long, {
        working(item.worked)
        if "then" in item { block(above: 1.1em, emph(item.then)) }
        note-of(item)
      })
    },
  ))
}
