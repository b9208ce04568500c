let answer: Promise<boolean> | undefined;

/** Older browsers, and pages served without HTTPS, have no storage manager. */
function manager(): StorageManager | undefined {
  return (globalThis.navigator as Partial<Navigator> | undefined)?.storage;
}

/** Asks once a page, since some browsers put the question to the visitor. */
export function askForLastingStorage(): Promise<boolean> {
  answer ??= (async () => (await manager()?.persist()) ?? false)().catch(() => false);
  return answer;
}

export async function hasLastingStorage(): Promise<boolean> {
  await answer;
  return (async () => (await manager()?.persisted()) ?? false)().catch(() => false);
}
