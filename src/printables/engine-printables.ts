import type { PdfPage } from "../print/press.ts";
import type { GameFolder } from "../project/project.ts";
import { listHandouts } from "./handout-list.ts";
import { FORMATS, type Paper, type Printable, type PrintJob } from "./printable.ts";
import type { Workshop } from "./workshop.ts";

type Details = Omit<Printable, "make">;

/** Everything that a game gets from its engine. */
export function enginePrintables(source: GameFolder): Printable[] {
  if (source.game.engine === undefined) return [];
  let opening: Promise<Workshop> | undefined;
  const open = (): Promise<Workshop> => (opening ??= import("./workshop.ts").then(({ openWorkshop }) => openWorkshop(source)));

  function printable(details: Details, pagesOf: (workshop: Workshop, paper: Paper, job: PrintJob) => Promise<PdfPage[]>): Printable {
    return {
      ...details,
      async make(job) {
        const workshop = await open();
        return workshop.deliver(details.title, await pagesOf(workshop, job.paper ?? "letter", job), job);
      },
    };
  }

  return [
    ...listHandouts(source.game).map((handout) =>
      printable({ ...handout, sized: "paper", formats: FORMATS }, ({ handouts }, paper) => handouts.pages(handout.name, paper)),
    ),
    printable(
      {
        name: "characters",
        kind: "sheet",
        title: "Ready-made characters",
        description: "Six character sheets, filled in and ready to play.",
        sized: "paper",
        formats: ["pdf"],
        formatsOnRequest: ["png"],
      },
      ({ handouts }, paper) => handouts.readyMade(paper),
    ),
  ];
}
