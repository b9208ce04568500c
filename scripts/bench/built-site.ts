import { join } from "node:path";
import { deckpress, scratchFolder } from "./measure.ts";

/** A build of the bundled games. DECKPRESS_TEST_SITE names one to use instead, as it does for the tests. */
export async function builtSite(): Promise<string> {
  const built = process.env["DECKPRESS_TEST_SITE"];
  if (built) return built;
  const site = join(scratchFolder(), "site");
  await deckpress(["build", "--out", site]);
  return site;
}
