import { doubled } from "../../score.ts";
import { deckTerms } from "../deck-terms.ts";
import { BONUS, rule, type Catalogue } from "./rule.ts";

export const SCORING_RULES = {
  doubling: (rules) =>
    rule(
      "Matching",
      "author",
      `Add up the cards on the pile. A number card of the challenge’s ${deckTerms(rules).colour} **matches**, and counts **double**.${deckTerms(rules).hasZero ? ` A matching 0 counts as ${doubled(0)}.` : ""}`,
      `Add the pile. The challenge’s ${deckTerms(rules).colour} counts **double**${deckTerms(rules).hasZero ? ` (a 0 counts ${doubled(0)})` : ""}.`,
    ),
  proficiency: (rules) =>
    rule(
      "Proficiency",
      "author",
      `A card in the ${deckTerms(rules).colour} of your proficiency is worth **${BONUS}** when you play it, whatever the challenge. That goes for colour changes and wilds too.`,
      `A card of your proficiency adds **${BONUS}**.`,
    ),
  bonusOrder: (rules) =>
    rule(
      "Counting the bonus",
      "ruling",
      `Double first, then add the ${BONUS}. A card with no number is worth 0, but still earns the ${BONUS} if it is of your proficiency’s ${deckTerms(rules).colour}. A wild earns it for anyone who has a proficiency.`,
      `Double first. Cards with no number are 0, but earn the ${BONUS}; a wild, for any proficiency.`,
    ),
  outcomes: () =>
    rule(
      "Total and mixed success",
      "author",
      "Beat the rating for a **total success**: you get what you wanted, free and clear. Hit it exactly for a **mixed success**: you get it, and it costs you something.",
      "Over the rating: **total success**. Exactly on it: **mixed success**, at a price.",
    ),
  ties: () =>
    rule(
      "Lifting a tie",
      "author",
      "Hit the rating exactly with a matching card, and the tie is **lifted** to a total success.",
      "A matching card **lifts** a tie to total success.",
    ),
  tieCards: (rules) =>
    rule(
      "Which cards lift a tie",
      "ruling",
      `The card that lifts a tie must have a number. It can be anywhere in the pile, as long as it matched when it was played.${deckTerms(rules).hasZero ? " A matching 0 will do, but the pile must still reach the rating." : ""}`,
      "It must be a number card.",
    ),
} satisfies Catalogue;
