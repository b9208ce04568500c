import { PLAYER_HAND } from "../../../games/ode/figures.ts";
import { difficultyLadder, TRAINED_BONUS } from "../../../games/ode/odds/difficulty.ts";
import type { OdeRules } from "../../../games/ode/ruleset.ts";
import { toNumber, type Fraction } from "../../../odds/fraction.ts";
import { formatPercent } from "../../../odds/percent.ts";
import type { Context } from "../../context.ts";
import { signed, table, text } from "../../text.ts";
import type { Cell, Table } from "../../tree.ts";

function chanceCell(chance: Fraction): Cell {
  return { content: [text(formatPercent(chance))], shade: toNumber(chance) };
}

export function odeLadder(given: number | undefined, { game }: Context): Table {
  const bonus = given ?? TRAINED_BONUS;
  const rungs = difficultyLadder(game.rules as OdeRules, bonus);
  return table(
    ["Difficulty", "Target", "From a hand", "Blind flip"],
    rungs.map(({ name, target, hand, flip }) => [name, target, chanceCell(hand), chanceCell(flip)]),
    {
      note: `Exact chances of success when attribute, skill and modifiers come to ${signed(bonus)}. “From a hand” is the best play from ${PLAYER_HAND} fresh cards.`,
    },
  );
}
