import type { Block } from "../tree.ts";
import { checkTree, type PageSetting } from "./check-tree.ts";
import { parsePage } from "./parse-page.ts";
import { toBlocks } from "./to-blocks.ts";

/** A page as a book prints it. Nothing that its author wrote is run. */
export function readPage(source: string, page: PageSetting): Block[] {
  return toBlocks(checkTree(parsePage(source, page.file), page), page.file);
}
