import type { Side } from "../../../../games/ode/attempt.ts";
import { AVERAGE_SCORE, BASIC_TARGET, PLAYER_HAND } from "../../../../games/ode/figures.ts";
import { checkOdds } from "../../../../games/ode/odds/check-odds.ts";
import { handOdds } from "../../../../games/ode/odds/hand-odds.ts";
import { opposedOdds } from "../../../../games/ode/odds/opposed-odds.ts";
import type { OdeRules } from "../../../../games/ode/ruleset.ts";
import { exactFigure, type Measure, type Measures } from "./measure.ts";

/** From a hand the basic target is nearly certain, which would hide what a switch does. */
const HARD_TARGET = 20;
const TRAINED: Side = { attribute: "fighting", value: AVERAGE_SCORE, skill: true };
const WHO = `a score of ${AVERAGE_SCORE} with a skill`;

const blindFlip: Measure<OdeRules> = {
  caption: `The chance that ${WHO} makes target ${BASIC_TARGET} on a blind flip:`,
  figure: (rules) => exactFigure(checkOdds(TRAINED, BASIC_TARGET, rules).success),
};

const fromHand: Measure<OdeRules> = {
  caption: `The chance that ${WHO} makes target ${HARD_TARGET} from a hand of ${PLAYER_HAND}:`,
  figure: (rules) => exactFigure(handOdds(TRAINED, HARD_TARGET, rules)),
};

const evenContest: Measure<OdeRules> = {
  caption: "The chance of beating an equal opponent when both flip blind:",
  figure: (rules) => exactFigure(opposedOdds(TRAINED, TRAINED, rules).success),
};

export const odeMeasures: Measures<OdeRules> = {
  jokers: fromHand,
  decks: fromHand,
  personalDecks: evenContest,
  faceValue: blindFlip,
  targetTies: blindFlip,
  opposedTies: evenContest,
};
