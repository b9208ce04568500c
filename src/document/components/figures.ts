import { formatFraction, toNumber } from "../../odds/fraction.ts";
import type { Context } from "../context.ts";
import {
  complementOf,
  figureOf,
  figureText,
  isEstimate,
  pointOf,
  type Figure,
  type Unit,
} from "../questions/figures.ts";
import { valueAt, withValue } from "../questions/paths.ts";
import { inForce, type Posed } from "../questions/posed.ts";
import type { Block, Inline } from "../tree.ts";

export const FIGURE_FORMS = ["percent", "number", "fraction", "oneIn"] as const;

const NEAR_ENOUGH = 0.005;

export interface AskedFigure extends Posed {
  readonly field: string;
  readonly as: (typeof FIGURE_FORMS)[number];
  readonly complement: boolean;
}

export interface TargetProps extends Posed {
  readonly field: string;
  /** In percent. */
  readonly chance: number;
  readonly bare: boolean;
}

/** An outcome that other rules make impossible may be left out of an answer: its chance is nothing. */
export function figureIn(answer: object, field: string): Figure {
  return figureOf(valueAt(answer, field)) ?? { numerator: 0n, denominator: 1n };
}

function worded(found: Figure, form: AskedFigure["as"]): Inline {
  const unit: Unit = form === "number" ? "number" : "chance";
  if (typeof found === "number" || isEstimate(found))
    return { kind: "figure", text: figureText(found, typeof found === "number" ? "number" : unit) };
  const exact = formatFraction(found);
  if (form === "fraction") return { kind: "figure", text: exact };
  if (form !== "oneIn" || toNumber(found) > 0.5 || found.numerator === 0n)
    return { kind: "figure", text: figureText(found, unit), detail: `Exactly ${exact}` };
  const times = (found.denominator * 2n + found.numerator) / (found.numerator * 2n);
  return {
    kind: "figure",
    text: `${found.numerator === 1n ? "" : "about "}1 in ${times}`,
    detail: `Exactly ${exact}`,
  };
}

export function figure(props: AskedFigure | { readonly of: string }, context: Context): Inline[] {
  const { game, engine } = context;
  if ("of" in props) return [worded(engine?.figures[props.of] ?? 0, "number")];
  const found = figureIn(context.answer(inForce(props, game, engine)), props.field);
  return [worded(props.complement ? complementOf(found) : found, props.as)];
}

/** The difficulty whose chance is nearest to the wanted one. Chances fall as it rises, so halving finds it. */
export function target(props: TargetProps, context: Context): Inline[] {
  const { game, engine } = context;
  if (!engine) return [];
  const question = inForce(props, game, engine);
  const { field, least, most } = engine.difficulty;
  const chanceAt = (difficulty: number): Figure =>
    figureIn(context.answer(withValue(question, field, difficulty)), props.field);
  const share = (difficulty: number): number => pointOf(chanceAt(difficulty), "chance").value;
  // Where some card beats any difficulty, nothing is gained by going on past the point at which only it does.
  const aim = Math.max(props.chance / 100, share(most) + NEAR_ENOUGH);
  const excess = (difficulty: number): number => share(difficulty) - aim;
  let [easier, harder] = [least, most];
  while (harder - easier > 1) {
    const middle = (easier + harder) >> 1;
    if (excess(middle) >= 0) easier = middle;
    else harder = middle;
  }
  const best = Math.abs(excess(easier)) <= Math.abs(excess(harder)) ? easier : harder;
  const chance = figureText(chanceAt(best), "chance");
  if (props.bare) return [{ kind: "figure", text: String(best), detail: `Succeeds ${chance}` }];
  return [{ kind: "figure", text: `${best} (${chance.replace(/ \((.*)\)$/, ", $1")})` }];
}

export function ladder({ given }: { readonly given?: number }, context: Context): Block[] {
  return context.engine?.ladder ? [context.engine.ladder(given, context)] : [];
}
