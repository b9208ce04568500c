import type { QuestionSchemas } from "../questions.ts";
import type { odeAnswers } from "./answers.ts";
import { oddsSchemas } from "./questions/odds-schemas.ts";
import { ruleSchemas } from "./questions/rule-schemas.ts";
import { simulationSchemas } from "./questions/simulation-schemas.ts";
import type { OdeRules } from "./ruleset.ts";

export const odeSchemas = { ...ruleSchemas, ...oddsSchemas, ...simulationSchemas } satisfies QuestionSchemas<
  typeof odeAnswers,
  OdeRules
>;
