import { odeRuleset } from "../../../games/ode/ruleset.ts";
import type { ExampleParts } from "../engine-parts.ts";
import { characterDesk } from "./character-desk.ts";
import { checkDesk } from "./check-desk.ts";
import { improveDesk } from "./improve-desk.ts";
import { opposedDesk } from "./opposed-desk.ts";

export const odeExamples: ExampleParts = {
  ruleset: odeRuleset,
  adapt: (question, rules) => ({ ...question, rules }),
  desks: {
    "ode.check": checkDesk,
    "ode.opposed": opposedDesk,
    "ode.improve": improveDesk,
    "ode.deal.character": characterDesk,
  },
};
