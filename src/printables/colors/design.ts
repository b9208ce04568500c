import type { Character } from "../../games/colors/character.ts";
import { READY_MADE } from "../../games/colors/ready-made.ts";
import type { Design } from "../design.ts";
import { oddsPages } from "./odds-pages.ts";
import { MID_CENTURY_MOTIF, ruleFinder, sectionsOf } from "./parts.ts";
import { promptPages } from "./prompt-pages.ts";
import { referenceCards } from "./reference-cards.ts";
import { screenPanels } from "./screen.ts";
import { characterSheet } from "./sheet.ts";
import { summaryPage } from "./summary.ts";

export const design: Design<Character> = {
  motif: MID_CENTURY_MOTIF,
  readyMade: READY_MADE,
  referenceCards,
  summary: summaryPage,
  sheet: characterSheet,
  odds: oddsPages,
  screen: screenPanels,
  prompts: promptPages,
  rulings: (game) =>
    [...ruleFinder(game)("gmHand", "specialCards", "tieCards"), ...Object.values(sectionsOf(game)).flatMap(({ rules }) => rules)].filter(
      ({ origin }) => origin === "ruling" || origin === "ours",
    ),
};
