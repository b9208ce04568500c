import type { Character } from "../../games/colors/character.ts";
import { READY_MADE } from "../../games/colors/ready-made.ts";
import type { ColorsDeck } from "../../games/colors/ruleset.ts";
import type { Design } from "../design.ts";
import { oddsPages } from "./odds-pages.ts";
import { MID_CENTURY_MOTIF, ruleFinder, rulesOf, sectionsOf } from "./parts.ts";
import { promptPages } from "./prompt-pages.ts";
import { referenceCards } from "./reference-cards.ts";
import { screenPanels } from "./screen.ts";
import { characterSheet } from "./sheet.ts";
import { summaryPage } from "./summary.ts";

const PLAYING_CARDS = ["7S", "JD", "4C", "QH", "Joker"];
const SHOWCASES: Readonly<Record<ColorsDeck, readonly string[]>> = {
  colors: ["wild", "red-7", "yellow-reverse", "blue-5", "green-8"],
  playing: PLAYING_CARDS,
  playingSingle: PLAYING_CARDS,
  tarot: ["swords-3", "pentacles-queen", "major-17", "cups-knight", "major-19"],
};

export const design: Design<Character> = {
  motif: MID_CENTURY_MOTIF,
  readyMade: READY_MADE,
  showcase: (game) => SHOWCASES[rulesOf(game).deck],
  referenceCards,
  summary: summaryPage,
  sheet: characterSheet,
  odds: oddsPages,
  screen: screenPanels,
  prompts: promptPages,
  rulings: (game) =>
    [
      ...ruleFinder(game)("gmHand", "specialCards", "tieCards"),
      ...Object.values(sectionsOf(game)).flatMap(({ rules }) => rules),
    ].filter(({ origin }) => origin === "ruling" || origin === "ours"),
};
