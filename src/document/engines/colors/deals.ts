import { colorsRuleset } from "../../../games/colors/ruleset.ts";
import { dealParts } from "../../examples/deal.ts";
import type { ExampleParts } from "../engine-parts.ts";
import { handsDesk } from "./deal-desk.ts";
import { deckEndDesk, turnsDesk } from "./turn-desks.ts";

export const colorsDeals: ExampleParts = dealParts(colorsRuleset, {
  hands: handsDesk,
  turns: turnsDesk,
  "deck-end": deckEndDesk,
});
