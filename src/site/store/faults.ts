/** Something that went wrong with keeping the visitor's data. `what` reads like "a character". */
export type StorageFault =
  | { readonly kind: "blocked" | "full" }
  | { readonly kind: "followed" | "conflict"; readonly what: string }
  | { readonly kind: "refused"; readonly what: string; readonly reason: string }
  | { readonly kind: "damaged" | "newer"; readonly what: string; readonly key: string };

const faults = new Map<string, StorageFault>();
const listeners = new Set<() => void>();

/** Unreadable records are told apart by their key; any other kind of fault is shown once. */
export function faultName(fault: StorageFault): string {
  return "key" in fault ? fault.key : fault.kind;
}

function changed(): void {
  // Faults are found while a component reads, which is no time to redraw another.
  queueMicrotask(() => listeners.forEach((listener) => listener()));
}

export function reportFault(fault: StorageFault): void {
  if (JSON.stringify(faults.get(faultName(fault))) === JSON.stringify(fault)) return;
  faults.set(faultName(fault), fault);
  changed();
}

export function clearFault(name: string): void {
  if (faults.delete(name)) changed();
}

export function currentFaults(): StorageFault[] {
  return [...faults.values()];
}

export function watchFaults(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
