import { useEffect, useState } from "preact/hooks";

export type AddressChange = Readonly<Record<string, string | undefined>>;

/** The page's query as state, so that a reload comes back to the same place and Back goes where it should. */
export function useAddress(): [URLSearchParams, (change: AddressChange, how: "push" | "replace") => void] {
  const [query, setQuery] = useState(() => new URLSearchParams());
  const follow = (): void => setQuery(new URLSearchParams(location.search));
  useEffect(() => {
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  function go(change: AddressChange, how: "push" | "replace"): void {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(change)) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    history[how === "push" ? "pushState" : "replaceState"](null, "", url);
    follow();
  }
  return [query, go];
}
