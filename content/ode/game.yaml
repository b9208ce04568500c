format: 1
title: ODE
tagline: The One Deck Engine. Any story, one pack of playing cards, and a hand to spend wisely.
credits:
  - name: RPG Crank
    for: Original rules
    url: http://rpgcrank.blogspot.com/2013/08/ode-one-deck-engine.html
engine: ode
language: en
theme:
  colors:
    accent: "#9e1b2f"
    secondary: "#a47c2c"
    ink: "#1d1a17"
    paper: "#fbf7ee"
  fonts:
    display: Playfair Display
    text: Source Serif 4
