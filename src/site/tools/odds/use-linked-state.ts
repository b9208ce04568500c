import { useEffect, useState } from "preact/hooks";
import type { Rules, Ruleset } from "../../../games/ruleset.ts";
import { readLink, writeLink, type OddsState } from "./link.ts";
import type { Study } from "./study.ts";

/** Safari throws if the address changes as often as a slider moves. */
const SETTLE_MS = 350;

interface LinkedState {
  readonly state: OddsState;
  readonly change: (state: OddsState) => void;
  /** False on the first render, before the link and the visitor's rules have been read. */
  readonly ready: boolean;
  readonly fault?: string;
}

export function useLinkedState(
  first: OddsState,
  studies: readonly Study[],
  ruleset: Ruleset | undefined,
  ownRules: Rules,
): LinkedState {
  const [{ state, ready, fault, changed }, set] = useState<
    Omit<LinkedState, "change"> & { changed?: boolean }
  >({
    state: first,
    ready: false,
  });
  useEffect(() => {
    function follow(): void {
      const link = readLink(location.hash, studies, ruleset);
      set((before) => ({ state: link.state ?? before.state, fault: link.fault, ready: true }));
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    if (!changed) return undefined;
    const timer = setTimeout(
      () => history.replaceState(null, "", writeLink(state, state.rules ?? ownRules)),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, [state, ownRules]);
  return { state, ready, fault, change: (next) => set({ state: next, ready: true, changed: true }) };
}
