// What the books add to a build of the bundled games.
import { join } from "node:path";
import { books } from "../../src/printables/books/books.ts";
import { publishPrintables } from "../../src/printables/publish.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { checkProject } from "../../src/site/build/check-project.ts";
import { deckpress, report, scratchFolder } from "./measure.ts";

const MOST_ADDED = 0.5;

const cwd = scratchFolder();
const build = await deckpress(["build"], { cwd });

// A build has checked the pages, and so worked out their odds, before it comes to the books.
const project = await loadProject({ cwd });
await checkProject(project);
const names = project.games.flatMap((source) => books(source).map(({ name }) => `${source.game.id}-${name}`));
const before = process.cpuUsage();
const made = await publishPrintables(project.games, join(cwd, "books"), { names, previews: true, zip: true });
const { user, system } = process.cpuUsage(before);
const seconds = (user + system) / 1e6;

const pdfs = made.filter(({ format }) => format === "pdf");
const pages = pdfs.reduce((sum, entry) => sum + (entry.pages ?? 0), 0);
const added = seconds / (build.cpuSeconds - seconds);

report("Books, in CPU time", [
  { what: "the whole build", figure: `${build.cpuSeconds.toFixed(1)} s` },
  { what: `its ${pdfs.length} books, ${pages} pages of PDF`, figure: `${seconds.toFixed(1)} s` },
  {
    what: "added to the rest",
    figure: `${Math.round(added * 100)}%`,
    goal: `at most ${MOST_ADDED * 100}%`,
    met: added >= 0 && added <= MOST_ADDED,
  },
]);
