import type { Rung } from "../../../games/colors/difficulty.ts";
import { PARTY_LIMITS } from "../../../games/colors/limits.ts";
import type { LadderQuestion } from "../../../games/colors/questions/party.ts";
import type { ColorsRules } from "../../../games/colors/ruleset.ts";
import { counted } from "../../../input/words.ts";
import { estimatePoint } from "../../charts/chart.ts";
import type { Context } from "../../context.ts";
import { simulationNote } from "../../questions/figures.ts";
import { table, text } from "../../text.ts";
import type { Table } from "../../tree.ts";
import { wholeNumbers } from "../../whole-numbers.ts";

/** For one size of party, the ratings with their chances. Otherwise the ratings for every size. */
export function colorsLadder(players: number | undefined, { game, answer }: Context): Table {
  const rungsFor = (size: number): readonly Rung[] => {
    const question: LadderQuestion = {
      ask: "colors.ladder",
      players: size,
      rules: game.rules as ColorsRules,
    };
    return (answer(question) as { rungs: readonly Rung[] }).rungs;
  };
  const sizes = players === undefined ? wholeNumbers(1, PARTY_LIMITS.players) : [players];
  const ladders = sizes.map(rungsFor);
  const [rungs = []] = ladders;
  const simulated = simulationNote(
    ladders.flat().map(({ success }) => estimatePoint(success)),
    "chance",
  );
  if (players === undefined)
    return table(
      ["Players", ...rungs.map(({ name, aim }) => `${name} (${Math.round(aim * 100)}%)`)],
      ladders.map((row, index) => [index + 1, ...row.map(({ rating }) => rating)]),
      {
        note: `The rating that is won nearest to that often, with hands as they are over a whole session. ${simulated}`,
      },
    );
  return table(
    ["Difficulty", "Rating", "Won"],
    rungs.map(({ name, rating, success }) => [
      name,
      rating,
      { content: [text(`${estimatePoint(success).text}%`)], shade: success.estimate },
    ]),
    { note: `For ${counted(players, "player")}, with hands as they are over a whole session. ${simulated}` },
  );
}
