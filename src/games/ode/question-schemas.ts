import type { QuestionSchemas } from "../questions.ts";
import type { odeAnswers } from "./answers.ts";
import { ruleSchemas } from "./questions/rule-schemas.ts";
import type { OdeRules } from "./ruleset.ts";

export const odeSchemas = { ...ruleSchemas } satisfies QuestionSchemas<typeof odeAnswers, OdeRules>;
