import { useEffect, useState } from "preact/hooks";

const MARK = "#open=";

/** The open character stands in the address, so that reloading and the Back button do what one expects. */
export function useOpenId(): [id: string | undefined, open: (id: string | undefined) => void] {
  const [id, setId] = useState<string>();
  const read = (): void =>
    setId(location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : undefined);
  useEffect(() => {
    read();
    addEventListener("popstate", read);
    return () => removeEventListener("popstate", read);
  }, []);
  function open(next: string | undefined): void {
    history.pushState(null, "", next === undefined ? location.pathname : MARK + next);
    read();
  }
  return [id, open];
}
