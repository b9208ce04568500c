import type { Origin, RuleText, SwitchOption } from "../../ruleset.ts";
import { odeRuleset, type OdeRules } from "../ruleset.ts";

export function byAuthor(title: string, text: string, brief: string): RuleText {
  return { title, origin: "author", text, brief };
}

export function ruling(title: string, text: string, brief: string): RuleText {
  return { title, origin: "ruling", text, brief };
}

/** A switch's own sentence. It has the given origin at its default, and is a house rule at any other value. */
export function bySwitch(name: keyof OdeRules, rules: OdeRules, origin: Origin, brief?: string): RuleText {
  const declared = odeRuleset.switches[name];
  const options: readonly SwitchOption[] = declared.options;
  const { sentence } = options.find(({ value }) => value === rules[name]) as SwitchOption;
  return {
    title: declared.title,
    origin: rules[name] === declared.default ? origin : "house",
    text: sentence,
    brief: brief ?? sentence,
  };
}
