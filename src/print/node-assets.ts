import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { packageRoot } from "../files/package-root.ts";

const require = createRequire(join(packageRoot, "package.json"));

export function assetPath(asset: string): string {
  return require.resolve(asset);
}

export function loadAsset(asset: string): Promise<Uint8Array> {
  return readFile(assetPath(asset));
}
