import type { Card } from "../../../cards/card.ts";
import { without } from "../../../cards/without.ts";
import { deckCards, distinctCards, suitName } from "../../../games/colors/decks.ts";
import { ACTIONS, type Action, type ColorsRules } from "../../../games/colors/ruleset.ts";
import { actionLabel } from "../../../games/colors/wording/actions.ts";
import type { Labels } from "../../../games/ruleset.ts";
import type { CardChoice, Field, Play } from "../../examples/desk.ts";
import type { CardView } from "../../tree.ts";
import { cardBack } from "../playing-card-view.ts";
import { anyCardGroup, anyCardView } from "../any-card-view.ts";

export function cardChoices(
  { deck }: ColorsRules,
  taken: readonly Card[],
  pick: (card: Card) => Play,
): CardChoice[] {
  const free = without(deckCards(deck), taken);
  return distinctCards(deck).map((card) => ({
    card: anyCardView(card),
    group: anyCardGroup(card),
    next: free.includes(card) ? () => pick(card) : undefined,
  }));
}

export function backOf({ deck }: ColorsRules): CardView {
  return cardBack(deck === "playingSingle" ? "playing" : deck);
}

export function actionField(
  label: string,
  value: Action | undefined,
  { rules, labels, orNone }: { rules: ColorsRules; labels: Labels; orNone?: boolean },
  set: (action: Action | undefined) => Play,
): Field {
  const options = ACTIONS.map((id) => ({
    value: id,
    label: `${actionLabel(id, labels)} (${suitName(id, rules.deck)})`,
  }));
  return {
    kind: "choice",
    label,
    value: value ?? "",
    options: orNone ? [{ value: "", label: "None" }, ...options] : options,
    set: (chosen) => set(ACTIONS.find((action) => action === chosen)),
  };
}
