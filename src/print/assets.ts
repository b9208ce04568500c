/** Gives the bytes of a font or WebAssembly file, named by its path from a package's name. */
export type AssetLoader = (asset: string) => Promise<Uint8Array>;

export const WASM_ASSETS = {
  layout: "satori/layout.wasm",
  shaper: "harfbuzzjs/hb.wasm",
  subsetter: "harfbuzzjs/hb-subset.wasm",
} as const;

/** Runs `start` once for the whole process, and again only if it failed, as a download may. */
export function startOnce<T>(start: (load: AssetLoader) => Promise<T>): (load: AssetLoader) => Promise<T> {
  let started: Promise<T> | undefined;
  return (load) =>
    (started ??= start(load).catch((error: unknown) => {
      started = undefined;
      throw error;
    }));
}
