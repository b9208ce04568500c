import { existsSync, rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { constants } from "node:os";
import { dirname, join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function nearestExisting(folder: string): string {
  return existsSync(folder) ? folder : nearestExisting(dirname(folder));
}

/** Lends a temporary folder on the same disk as `folder`, and removes it even if the run is interrupted. */
export async function withStaging<T>(folder: string, work: (staging: string) => Promise<T>): Promise<T> {
  const staging = await mkdtemp(join(nearestExisting(folder), ".deckpress-staging-"));
  const remove = (): void => rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  const exitOn = (signal: (typeof SIGNALS)[number]): void => process.exit(128 + constants.signals[signal]);
  process.once("exit", remove);
  for (const signal of SIGNALS) process.once(signal, exitOn);
  try {
    return await work(staging);
  } finally {
    remove();
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, exitOn);
  }
}
