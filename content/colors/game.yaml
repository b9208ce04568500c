format: 1
title: Four Colors
tagline: Turn up a challenge, beat it in colour, and tell the story. For one player or a party, with or without a GM.
credits:
  - name: Socchan
    for: Original rules
    url: https://soc-puppet.dreamwidth.org/853015.html
engine: colors
language: en
theme:
  colors:
    accent: "#1f5fae"
    secondary: "#e0a412"
    ink: "#1b1f2a"
    paper: "#fffdf8"
  fonts:
    display: Bricolage Grotesque
    text: Source Sans 3
