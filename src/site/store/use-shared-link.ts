import { useEffect, useState } from "preact/hooks";
import { isInputError } from "../../input/input-error.ts";
import type { Game } from "../../project/game.ts";
import { readShareLink, type SharingTool } from "./share-link.ts";

export interface SharedLink<T> {
  /** What the link offers. Nothing is saved until the visitor accepts it. */
  readonly offer?: T;
  readonly error?: string;
  /** Takes the link out of the address, so that a reload does not offer it again. */
  close(): void;
}

/** Reads the share link that the page was opened with, or that is pasted in later. `check` throws InputErrors. */
export function useSharedLink<T>(game: Game, tool: SharingTool, check: (data: unknown) => T): SharedLink<T> {
  const [found, setFound] = useState<{ offer?: T; error?: string }>({});
  useEffect(() => {
    function read(): void {
      try {
        const data = readShareLink(game, tool, location.hash);
        setFound(data === undefined ? {} : { offer: check(data) });
      } catch (error) {
        if (!isInputError(error)) throw error;
        setFound({ error: error.message });
      }
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return {
    ...found,
    close() {
      history.replaceState(history.state, "", location.pathname + location.search);
      setFound({});
    },
  };
}
