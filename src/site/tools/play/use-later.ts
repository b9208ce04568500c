import { useEffect, useState } from "preact/hooks";

/** Follows `value` a frame late, so that what the player is looking at is drawn first. */
export function useLater<T extends object | boolean>(value: T, first = value): T {
  const [shown, setShown] = useState(first);
  useEffect(() => {
    const timer = setTimeout(() => setShown(value));
    return () => clearTimeout(timer);
  }, [value]);
  return shown;
}
