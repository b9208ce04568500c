#import "theme.typ": *

#let fan(cards, width, height) = {
  let wide = width * 0.24
  for (index, card) in cards.enumerate() {
    let tall = calc.min(wide / card.ratio, height * 0.3)
    let turn = (index - (cards.len() - 1) / 2) * 11deg
    let arm = width * 0.6
    let face = box(radius: wide * 0.06, stroke: 1.6pt + rgb(book.cover.edge), image(card.file, height: tall))
    place(
      center + horizon,
      dx: arm * calc.sin(turn),
      dy: height * 0.135 + arm * (1 - calc.cos(turn)),
      rotate(turn, face),
    )
  }
}

// The largest size, from `start` down, at which no word is too wide and the whole is not too tall.
#let fitted(words, start, width, height) = context {
  let at(size) = display(size: size, words)
  let fits(size) = (
    words.split().all(word => word.len() > 40 or measure(display(size: size, word)).width <= width)
      and measure(at(size), width: width).height <= height
  )
  let size = start
  while size > 10pt and not fits(size) { size *= 0.93 }
  at(size)
}

#let cover-page(art, body) = {
  let margin = book.cover.margin * 1pt
  let (width, height) = (book.format.width * 1pt - 2 * margin, book.format.height * 1pt - 2 * margin)
  page(margin: margin, header: none, footer: none, {
    set text(fill: if is-light(rgb(book.cover.field)) { ink } else { paper }, hyphenate: false)
    place(pdf.artifact(block(width: width, height: height, fill: rgb(book.cover.field), art(width, height))))
    set align(title-align)
    body(width, height)
  })
}

#let front-cover() = cover-page(
  (width, height) => {
    image(book.cover.art.file, width: width, height: height, fit: "stretch")
    fan(book.cover.cards, width, height)
  },
  (width, height) => {
    let inset = width * if book.look.centred { 0.12 } else { 0.07 }
    let room = width - 2 * inset
    place(top + left, dx: inset, dy: height * 0.05, block(width: room, height: height * 0.33, {
      set align(title-align + horizon)
      block(below: width * 0.05, {
        set par(leading: width * 0.025)
        fitted(book.title, width * 0.22, room, height * 0.19)
      })
      block(above: 0pt, par(leading: 0.6em, text(size: width * if book.tagline.len() > 160 { 0.022 } else { 0.032 }, book.tagline)))
    }))
    let names = book.credits.slice(0, calc.min(2, book.credits.len())).map(credit => credit.at("for") + ": " + credit.name)
    if book.houseRules not in (none, ()) { names.push("With house rules") }
    place(bottom + left, dx: inset, dy: -height * if book.look.centred { 0.055 } else { 0.04 }, block(width: room, {
      set align(title-align)
      text(size: width * 0.021, tracking: 0.06em, weight: 600, names.join("  ·  ", default: ""))
    }))
  },
)

#let back-cover() = page(header: none, footer: none, margin: side, align(title-align + horizon, {
  set text(hyphenate: false)
  block(below: 1.2em, display(size: size * 2.4, fill: accent, book.title))
  block(below: 1.2em, ornament)
  block(width: 80%, text(size: size * 1.1, emph(book.tagline)))
}))
