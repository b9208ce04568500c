import satori, { init } from "satori/standalone";
import { startOnce, WASM_ASSETS } from "../assets.ts";
import type { Rect, Size } from "../sizes.ts";
import type { Box } from "./boxes.ts";
import { type StandIn, standInsFor } from "./stand-ins.ts";

export const startLayoutEngine = startOnce(async (load) =>
  init((await load(WASM_ASSETS.layout)) as BufferSource),
);

const MOST_KEPT = 2000;

export interface Geometry {
  /** By box index. */
  readonly rects: readonly Rect[];
  /** Styles that the layout engine refused. */
  readonly faults: readonly string[];
}

/** Finds where boxes go. satori is the slow step, so it sees each arrangement of empty boxes only once. */
export class Surveyor {
  readonly #known = new Map<string, Geometry>();

  async survey(root: Box, size: Size): Promise<Geometry> {
    const widths = await this.#solve(standInsFor(root, size), size);
    return this.#solve(standInsFor(root, size, widths.rects), size);
  }

  async #solve(tree: StandIn, { width, height }: Size): Promise<Geometry> {
    const key = JSON.stringify(tree);
    const known = this.#known.get(key);
    if (known) return known;
    const rects: Rect[] = [];
    const faults: string[] = [];
    await satori(tree as Parameters<typeof satori>[0], {
      width,
      height,
      fonts: [],
      pointScaleFactor: 0,
      onStyleError: (error) => faults.push(error.message),
      onNodeDetected(node) {
        const id: unknown = node.props["id"];
        if (typeof id === "number")
          rects[id] = { x: node.left, y: node.top, width: node.width, height: node.height };
      },
    });
    if (this.#known.size >= MOST_KEPT) this.#known.clear();
    this.#known.set(key, { rects, faults });
    return { rects, faults };
  }
}
