import { isAbsolute, relative } from "node:path";
import { InputError, isInputError, type Problem } from "../input/input-error.ts";

/** A path as its author would type it from where they stand. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith("..") || isAbsolute(near) ? path : near.replaceAll("\\", "/") || ".";
}

/** Like `Promise.all`, but reports the problems of every part in one InputError. */
export async function allOrProblems<const Parts extends readonly unknown[]>(
  parts: Parts,
): Promise<{ -readonly [Index in keyof Parts]: Awaited<Parts[Index]> }> {
  const problems: Problem[] = [];
  for (const outcome of await Promise.allSettled(parts)) {
    if (outcome.status === "fulfilled") continue;
    if (!isInputError(outcome.reason)) throw outcome.reason;
    problems.push(...outcome.reason.problems);
  }
  refuseIfAny(problems);
  return Promise.all(parts);
}

export function refuseIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}
