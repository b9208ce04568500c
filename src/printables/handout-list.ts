import type { Game } from "../project/game.ts";

const HANDOUTS = [
  {
    name: "reference-cards",
    kind: "reference",
    title: "Reference cards",
    description: "Poker-size cards for three players and the GM, with cut marks.",
  },
  {
    name: "summary",
    kind: "reference",
    title: "Rules summary",
    description: "The whole game on one page, with a worked example.",
  },
  {
    name: "rulings",
    kind: "reference",
    title: "Table rulings",
    description: "Your house rules, our rulings and the group’s own notes on one page.",
  },
  {
    name: "sheet",
    kind: "sheet",
    title: "Character sheet",
    description: "Fill it in on screen or with a pencil.",
  },
  {
    name: "odds",
    kind: "odds",
    title: "Probability tables",
    description: "The odds in percent, with charts and a ladder of difficulties.",
  },
  {
    name: "screen",
    kind: "screen",
    title: "GM screen",
    description: "Three landscape panels of rules and tables, to stand in front of you.",
  },
] as const;

export type Handout = (typeof HANDOUTS)[number];
export type HandoutName = Handout["name"];

/** What a browser can print. This file loads none of the print code. */
export function listHandouts(game: Pick<Game, "engine">): readonly Handout[] {
  return game.engine === undefined ? [] : HANDOUTS;
}
