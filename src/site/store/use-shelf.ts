import { useEffect, useState } from "preact/hooks";
import type { Shelf, Shelved } from "./shelf.ts";

/** A shelf's items as they change. Undefined on the first render, which has to match the built page. */
export function useShelf<T extends Shelved>(shelf: Shelf<T>): T[] | undefined {
  const [items, setItems] = useState<T[]>();
  useEffect(() => {
    setItems(shelf.list());
    return shelf.subscribe(() => setItems(shelf.list()));
  }, [shelf]);
  return items;
}
