import { colorsRuleset } from "../../../games/colors/ruleset.ts";
import type { ExampleParts } from "../engine-parts.ts";
import { challengeDesk } from "./challenge-desk.ts";
import { scoreDesk } from "./score-desk.ts";
import { adapt } from "./translate.ts";

export const colorsExamples: ExampleParts = {
  ruleset: colorsRuleset,
  adapt,
  desks: { "colors.challenge": challengeDesk, "colors.score": scoreDesk },
};
