import type { Suit } from "../../../cards/playing-card.ts";
import { listOf } from "../../../input/choices.ts";
import type { Labels } from "../../ruleset.ts";
import { ATTRIBUTE_SUITS, HEALING_PERIODS, type HealingPeriod } from "../attributes.ts";
import { damageFor } from "../damage.ts";
import { MARGIN_PER_DAMAGE } from "../figures.ts";
import { ATTRIBUTES, type Attribute } from "../ruleset.ts";
import { SAMPLE_CHECKS, type SampleCheck } from "../sample-checks.ts";
import { nameOf } from "./words.ts";

export interface AttributeRow {
  readonly attribute: Attribute;
  readonly name: string;
  readonly suit: Suit;
  readonly covers: string;
  readonly healsPer: HealingPeriod;
}

export interface SampleCheckRow {
  readonly id: string;
  readonly check: string;
  readonly use: string;
  readonly examples: readonly string[];
}

const COVERS: Readonly<Record<Attribute, string>> = {
  fighting: "Fists, blades and firearms",
  physical: "Muscle, pace and balance",
  reason: "Learning, logic and wits",
  ego: "Charm, nerve and will",
};

const SAMPLES: Readonly<
  Record<(typeof SAMPLE_CHECKS)[number]["id"], Pick<SampleCheckRow, "use" | "examples">>
> = {
  athletics: {
    use: "Feats of the body, and driving flat out",
    examples: ["Swim the millrace", "Take a milk van down the cathedral steps"],
  },
  study: {
    use: "Looking up, recalling, mending and inventing",
    examples: ["Trace a deed through the parish archive", "Make a battery from the contents of a pantry"],
  },
  people: {
    use: "Picking up gossip and sizing people up",
    examples: ["Learn which porter takes bribes", "Tell whether the widow is really grieving"],
  },
  aim: {
    use: "Hitting a mark that does not hit back",
    examples: ["Land a grapnel on the balcony", "Win the goose at the coconut shy"],
  },
  performance: {
    use: "A practised routine that must be exact",
    examples: ["Dance the ambassador’s quadrille", "Bring off the vanishing-watch trick"],
  },
  attack: {
    use: "An attack, parried or dodged",
    examples: ["Lunge at a duellist", "Swing a chair at a fleeing pickpocket"],
  },
  chase: {
    use: "A chase",
    examples: ["Run down a courier in the fish market", "Out-row the customs launch"],
  },
  argument: {
    use: "An argument, by logic or by force of character",
    examples: ["Pick apart an alibi", "Shame a landlord in front of his tenants"],
  },
};

export function attributeRows(labels: Labels): AttributeRow[] {
  return ATTRIBUTES.map((attribute) => ({
    attribute,
    name: nameOf(attribute, labels),
    suit: ATTRIBUTE_SUITS[attribute],
    covers: COVERS[attribute],
    healsPer: HEALING_PERIODS[attribute],
  }));
}

function pairing({ actor, opponent }: SampleCheck, labels: Labels): string {
  const anyOf = (attributes: readonly Attribute[]): string =>
    listOf(
      attributes.map((attribute) => nameOf(attribute, labels)),
      "or",
    );
  return opponent ? `${anyOf(actor)} against ${anyOf(opponent)}` : anyOf(actor);
}

export function sampleCheckRows(labels: Labels): SampleCheckRow[] {
  return SAMPLE_CHECKS.map((sample) => ({
    id: sample.id,
    check: pairing(sample, labels),
    ...SAMPLES[sample.id],
  }));
}

/** The first `count` bands of margin, each with its damage. */
export function damageRows(count: number): { margin: string; damage: number }[] {
  return Array.from({ length: count }, (_, band) => {
    const least = band * MARGIN_PER_DAMAGE;
    return { margin: `${least} to ${least + MARGIN_PER_DAMAGE - 1}`, damage: damageFor(least) };
  });
}
