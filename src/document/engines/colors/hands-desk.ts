import { DECK_NAMES } from "../../../games/colors/decks.ts";
import type { ColorsRules } from "../../../games/colors/ruleset.ts";
import { HAND_SIZE, startTable, type Table } from "../../../games/colors/table.ts";
import { counted } from "../../../input/words.ts";
import { playersField, redealt, type DealQuestion } from "../../examples/deal.ts";
import type { Desk, Play, Row } from "../../examples/desk.ts";
import { wholeNumbers } from "../../whole-numbers.ts";
import { anyCardView } from "../any-card-view.ts";

export function dealtTable({ seed, players, rules }: DealQuestion<ColorsRules>): Table {
  const seats = wholeNumbers(1, players).map((seat) => ({ name: `Player ${seat}` }));
  return startTable({ seed, rules, players: seats, gm: true });
}

export function handRows({ players }: Table): Row[] {
  return players.map(({ name, hand }) => ({
    label: name,
    side: name,
    slots: hand.map((card) => ({ card: anyCardView(card) })),
  }));
}

export function handsDesk(state: Play<DealQuestion<ColorsRules>>): Desk {
  const { players, rules } = state.question;
  const table = dealtTable(state.question);
  return {
    answer: {},
    setup: `${counted(players, "player")}, with ${DECK_NAMES[rules.deck]}`,
    rows: handRows(table),
    steps: [],
    outcome: {
      headline: `${HAND_SIZE} cards each`,
      detail: `That leaves ${table.deck.length} in the deck, and every turn opens by taking one of them.`,
      tone: "plain",
    },
    fieldGroups: [{ label: "", fields: [playersField(state)] }],
    deal: (next) => redealt(state, { seed: next }),
  };
}
