import type { Character } from "../../games/ode/character.ts";
import { READY_MADE } from "../../games/ode/ready-made.ts";
import { type RuleId, ruleTexts } from "../../games/ode/wording/rule-texts.ts";
import type { Design } from "../design.ts";
import { oddsPages } from "./odds-pages.ts";
import { CARD_ROOM_MOTIF, ruleFinder, rulesOf } from "./parts.ts";
import { referenceCards } from "./reference-cards.ts";
import { screenPanels } from "./screen.ts";
import { characterSheet } from "./sheet.ts";
import { summaryPage } from "./summary.ts";

export const design: Design<Character> = {
  motif: CARD_ROOM_MOTIF,
  readyMade: READY_MADE,
  showcase: () => ["10C", "JS", "AD", "KC", "QH"],
  referenceCards,
  summary: summaryPage,
  sheet: characterSheet,
  odds: oddsPages,
  screen: screenPanels,
  rulings(game) {
    const ids = Object.keys(ruleTexts(rulesOf(game), game.labels)) as RuleId[];
    return ruleFinder(game)(...ids).filter(({ origin }) => origin === "ruling");
  },
};
