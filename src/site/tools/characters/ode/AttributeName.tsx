import type { JSX } from "preact";
import { isRedSuit, SUIT_SYMBOLS } from "../../../../cards/playing-card.ts";
import { ATTRIBUTE_SUITS } from "../../../../games/ode/attributes.ts";
import type { Attribute } from "../../../../games/ode/ruleset.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import type { Labels } from "../../../../games/ruleset.ts";

/** Keeps phones from drawing a suit as an emoji. */
const AS_TEXT = "\uFE0E";

export function AttributeName({
  attribute,
  labels,
}: {
  readonly attribute: Attribute;
  readonly labels: Labels;
}): JSX.Element {
  const suit = ATTRIBUTE_SUITS[attribute];
  return (
    <span class="attribute-name">
      <span class={isRedSuit(suit) ? "suit red" : "suit"} aria-hidden="true">
        {SUIT_SYMBOLS[suit] + AS_TEXT}
      </span>
      {nameOf(attribute, labels)}
    </span>
  );
}
