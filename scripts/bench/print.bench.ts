// Times `deckpress print` against the whole build, in the same run.
import { type Cost, deckpress, report, scratchFolder } from "./measure.ts";

const HANDOUTS = ["reference-cards", "summary", "sheet", "odds"];
const MOST_MIB = 500;

function figure({ wallSeconds, cpuSeconds, peakMiB }: Cost): string {
  return `${wallSeconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${peakMiB.toFixed(0)} MiB`;
}

function share(part: Cost, whole: Cost): string {
  const percent = (key: "wallSeconds" | "cpuSeconds"): string => ((100 * part[key]) / whole[key]).toFixed(0);
  return `${percent("wallSeconds")}% of its time, ${percent("cpuSeconds")}% of its CPU time`;
}

const build = await deckpress(["build", "--out", scratchFolder()]);
const handouts = await deckpress(["print", ...HANDOUTS, "--format", "pdf", "--out", scratchFolder()]);
const everything = await deckpress(["print", "--format", "pdf", "--out", scratchFolder()]);

report("Printables as PDF, beside the whole build", [
  { what: "deckpress build", figure: figure(build) },
  {
    what: "cards, summaries, sheets and odds",
    figure: figure(handouts),
    goal: `under ${MOST_MIB} MiB`,
    met: handouts.peakMiB < MOST_MIB,
  },
  {
    what: "  against the build",
    figure: share(handouts, build),
    goal: "under a third",
    met: handouts.cpuSeconds < build.cpuSeconds / 3,
  },
  { what: "every PDF, with decks, packs and books", figure: figure(everything) },
  { what: "  against the build", figure: share(everything, build) },
]);
