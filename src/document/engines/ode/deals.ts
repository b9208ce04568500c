import { odeRuleset } from "../../../games/ode/ruleset.ts";
import { dealParts } from "../../examples/deal.ts";
import type { ExampleParts } from "../engine-parts.ts";
import { characterDesk, handsDesk } from "./deal-desks.ts";
import { roundDesk } from "./round-desk.ts";

export const odeDeals: ExampleParts = dealParts(odeRuleset, {
  hands: handsDesk,
  turns: roundDesk,
  character: characterDesk,
});
