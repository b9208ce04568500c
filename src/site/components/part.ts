import type { Model, Use } from "../../document/components/models.ts";
import type { Setting } from "../../document/context.ts";

/** What a browser needs to run a component again. It stands in the page, in `data-part`. */
export interface LivePart {
  readonly use: Use;
  readonly game: Setting;
  /** Whether a visitor's house rules bear on it. */
  readonly follows: boolean;
}

/** One of our components on a page, with its model under the published rules. */
export interface Part extends LivePart {
  readonly model: Model;
  readonly inline: boolean;
}

export interface Placed extends LivePart {
  readonly element: HTMLElement;
}
