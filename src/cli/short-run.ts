import { setFlagsFromString } from "node:v8";

/**
 * For work that is over in seconds. Node 20 has no middle tier of compiler, and spends half of such a run's CPU time
 * optimising code that is about to end. Later versions have one, and lack some of these flags.
 */
export function tuneForShortRun(): void {
  if (!process.versions.v8.startsWith("11.")) return;
  for (const flag of ["--interrupt-budget=600000", "--always-sparkplug", "--liftoff-only"])
    setFlagsFromString(flag);
}
