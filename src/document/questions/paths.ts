function keysOf(path: string): string[] {
  return path.split(/[.[\]]+/).filter(Boolean);
}

function fieldOf(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? (value as Record<string, unknown>)[key]
    : undefined;
}

/** Reads `actor.value` or `plays[0].success`. */
export function valueAt(root: unknown, path: string): unknown {
  return keysOf(path).reduce(fieldOf, root);
}

function withKeys(root: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withKeys(fieldOf(root, key), rest, value);
  return Array.isArray(root)
    ? root.map((item: unknown, index) => (String(index) === key ? inner : item))
    : { ...(root as object), [key]: inner };
}

export function withValue<T>(root: T, path: string, value: unknown): T {
  return withKeys(root, keysOf(path), value) as T;
}
