import type { Origin, Switch } from "../../games/ruleset.ts";
import { houseRules } from "../../games/ruleset.ts";
import type { Context } from "../context.ts";
import { paragraph, richText, table, text } from "../text.ts";
import type { Block, Cell, Inline } from "../tree.ts";

const ORIGIN_LABELS: Readonly<Record<Origin, string>> = {
  author: "Rule",
  ruling: "Our ruling",
  ours: "Our addition",
  house: "House rule",
};

export function callout(origin: Origin, title: string | undefined, children: readonly Block[]): Block[] {
  return [{ kind: "callout", tone: origin, label: ORIGIN_LABELS[origin], title, children }];
}

interface RuleProps {
  readonly id: string;
  /** The heading that it stands under, which its title need not repeat. */
  readonly under?: string;
}

export function rule({ id, under }: RuleProps, { engine, game }: Context): Block[] {
  const found = engine?.ruleTexts?.(game)[id];
  if (!found) return [];
  return callout(found.origin, found.title === under ? undefined : found.title, [
    paragraph(richText(found.text)),
  ]);
}

export function suit({ of }: { readonly of: string }, { engine, game }: Context): Inline[] {
  return [text(engine?.suit(of, game) ?? "")];
}

function strong(words: string): Inline {
  return { kind: "strong", children: [text(words)] };
}

function switchesTable({ engine, game }: Context): Block[] {
  const rows = Object.entries<Switch>(engine?.ruleset.switches ?? {}).map(
    ([name, { title, options, default: standard }]) => {
      const chosen = options.find(({ value }) => value === game.rules[name]);
      const label = `${chosen?.label}${chosen?.value === standard ? "" : " (house rule)"}. `;
      const current: Cell = { content: [strong(label), ...richText(chosen?.sentence ?? "")] };
      const others = options.filter((option) => option !== chosen).map((option) => option.label);
      return [title, current, others.join("; ")];
    },
  );
  return [table(["Switch", "In force", "Other choices"], rows)];
}

function houseRulesInForce({ engine, game }: Context): Block[] {
  const chosen = engine ? houseRules(engine.ruleset, game.rules) : [];
  if (chosen.length === 0) return [paragraph([text("No house rules are in force.")])];
  return chosen.flatMap(({ title, option }) =>
    callout("house", title, [paragraph(richText(option.sentence))]),
  );
}

/** The tables that every engine has. */
export const SHARED_TABLES: Readonly<Record<string, (context: Context) => Block[]>> = {
  switches: switchesTable,
  houseRules: houseRulesInForce,
};

export function engineTable({ of }: { readonly of: string }, context: Context): Block[] {
  return SHARED_TABLES[of]?.(context) ?? context.engine?.tables?.[of]?.(context.game) ?? [];
}

export function credits(_props: object, { game }: Context): Block[] {
  const items = game.credits.map(({ name, for: work, url }) => [
    paragraph([strong(`${work}: `), url ? { kind: "link", url, children: [text(name)] } : text(name)]),
  ]);
  return items.length > 0 ? [{ kind: "list", items }] : [];
}
