import { AVERAGE_SCORE } from "../../../games/ode/figures.ts";
import { newCharacter, type Character } from "../../../games/ode/character.ts";
import { scoresFrom } from "../../../games/ode/attributes.ts";
import type { OdeRules } from "../../../games/ode/ruleset.ts";
import type { Played } from "../../../games/ode/table/draft.ts";
import { newTable, packsFor } from "../../../games/ode/table/setup.ts";
import { counted } from "../../../input/words.ts";
import { playersField, redealt, type DealQuestion } from "../../examples/deal.ts";
import type { Desk, Play } from "../../examples/desk.ts";
import { wholeNumbers } from "../../whole-numbers.ts";
import { playingCardView } from "../playing-card-view.ts";

/** Average characters, one to each seat, so that a character's number is that of its seat. */
export function dealtTable({ seed, players, rules }: DealQuestion<OdeRules>): Played {
  const average = (name: string): Character =>
    newCharacter({ name, attributes: scoresFrom(() => AVERAGE_SCORE) });
  const seated = wholeNumbers(1, players).map((seat) => ({ character: average(`Player ${seat}`) }));
  return newTable({ seed, rules, players: seated, gmCharacters: [average("A guard")] });
}

export function handsDesk(state: Play<DealQuestion<OdeRules>>): Desk {
  const { players, rules } = state.question;
  const { seats, piles } = dealtTable(state.question).table;
  const packs = counted(packsFor(players, rules), "pack");
  const [own, gm] = [seats[0], seats.at(-1)].map((seat) => seat?.hand.length);
  return {
    answer: {},
    setup: `${counted(players, "player")} and the GM, with ${packs}${rules.personalDecks ? " each" : ""}`,
    rows: seats.map(({ name, hand }) => ({
      label: name,
      side: name,
      slots: hand.map((card) => ({ card: playingCardView(card) })),
    })),
    steps: [],
    outcome: {
      headline: `${own} cards for a player, ${gm} for the GM`,
      detail: `That leaves ${piles[0]?.deck.length} in ${rules.personalDecks ? "each player’s" : "the"} deck.`,
      tone: "plain",
    },
    fieldGroups: [{ label: "", fields: [playersField(state)] }],
    deal: (next) => redealt(state, { seed: next }),
  };
}
