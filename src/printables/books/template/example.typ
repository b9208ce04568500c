#import "theme.typ": *
#import "figures.typ": card-groups, group-gap, group-width, note-of

#let padding = if narrow { 9pt } else { 13pt }
#let card-size = if narrow { 33pt } else { 44pt }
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

// The steps of each side of a contest, or all of them as one side.
#let sides-of(lines) = {
  let sides = ()
  for step in lines {
    if sides == () or step.at("heading", default: false) { sides.push(()) }
    sides.last().push(step)
  }
  sides
}

#let card-count(worked) = worked.groups.map(group => group.cards.len()).sum(default: 0)

#let working(worked, room) = {
  set text(size: size * 0.9)
  let groups = worked.groups.filter(group => group.cards.len() > 0)
  // Whole hands are drawn smaller, so that each keeps to one row.
  let card-size = if card-count(worked) > 12 { card-size * 0.6 } else { card-size }
  let setup = {
    block(below: 0.7em, strong(worked.setup))
    if "chance" in worked { block(above: 0.7em, below: 0.8em, text(fill: muted, worked.chance)) }
  }
  let (headline, detail, tone) = worked.outcome
  let outcome = block(above: 0.9em, display(size: size * 1.15, fill: outcome-colors.at(tone), headline) + [ ] + h(0.3em) + detail)
  let sides = sides-of(worked.steps)
  let second = if sides.len() == 2 { groups.position(group => lower(group.label).starts-with(lower(sides.last().first().text))) }
  if second != none {
    let half = (room - 1.5 * padding) / 2
    setup
    block(above: 1.1em, grid(
      columns: (half, half),
      column-gutter: 1.5 * padding,
      row-gutter: 0.6em,
      card-groups(groups.slice(0, second), card-size, half),
      card-groups(groups.slice(second), card-size, half),
      ..sides.map(steps),
    ))
    outcome
  } else if groups == () or worked.steps == () {
    setup
    card-groups(groups, card-size, room)
    block(above: 0.8em, steps(worked.steps))
    outcome
  } else {
    let wanted = groups.map(group => group-width(group, card-size)).sum() + (groups.len() - 1) * group-gap
    let across = calc.min(calc.max(wanted, hang - 2 * padding), room * if card-count(worked) > 12 { 0.46 } else { 0.38 })
    grid(columns: (across, 1fr), gutter: padding, card-groups(groups, card-size, across), {
      setup
      block(above: 0.8em, steps(worked.steps))
      outcome
    })
  }
}

#let example(item, scene, reach) = {
  let long = calc.max(0, ..sides-of(item.worked.steps).map(array.len)) > 12 or card-count(item.worked) > 24
  block(above: 1.5em, below: 1.5em, inset: (left: -reach), block(
    width: 100%,
    fill: tint(secondary, 8%),
    stroke: 0.5pt + tint(secondary, 55%),
    radius: radius,
    breakable: long or is-long(item.children),
    inset: padding,
    {
      block(sticky: true, below: 0.9em, kicker("Example") + [ ] + h(0.5em) + display(size: size * 1.15, item.title))
      scene
      block(above: 1.2em, breakable: long, {
        working(item.worked, full-width - hang + reach - 2 * padding)
        if "then" in item { block(above: 1.1em, emph(item.then)) }
        note-of(item)
      })
    },
  ))
}
