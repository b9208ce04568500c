import { extname, parse, resolve } from "node:path";
import { InputError, at } from "../../../input/input-error.ts";
import { PAPERS, parseCardSize, type Size } from "../../../print/sizes.ts";
import { BLEED } from "../deck.ts";
import { SERVICE_DPI, serviceBleed } from "../outputs/services.ts";
import type { CardsOptions } from "./options.ts";

/** What to make, with every default filled in. */
export interface Job {
  readonly kind: "home" | "pages" | "png" | "tts";
  readonly out: string;
  readonly title: string;
  readonly size: Size;
  readonly paper: Size;
  readonly bleed: number;
  readonly dpi: number;
}

const MOST_PIXELS = 64_000_000;

function refuse(flag: string, message: string, hint: string): never {
  throw new InputError({ place: flag, message, hint });
}

/** An option that would do nothing is refused, so that nobody prints believing that it did. */
function refuseIdleOptions(kind: Job["kind"], options: CardsOptions): void {
  const homeOnly = {
    "--gap": options.gap !== undefined,
    "--offset": options.offset,
    "--calibration": options.calibration,
    "--no-cut-marks": options.cutMarks === false,
    "--backs fold": options.backs === "fold",
  };
  for (const [flag, isGiven] of Object.entries(homeOnly))
    if (isGiven && kind !== "home")
      refuse(flag, "it is only for a PDF on letter or a4 paper.", "Leave it out.");
  if (options.dpi !== undefined && (kind !== "png" || options.preset))
    refuse("--dpi", "it is only for --format png, with no preset.", "Leave it out.");
  if (options.preset && options.bleed !== undefined)
    refuse("--bleed", "the preset sets the bleed.", "Use one or the other.");
  if (options.preset && (kind === "tts" || kind === "home"))
    refuse(
      "--preset",
      "it is for a print service, which takes a picture or a page for each card.",
      "Use --format png, or --paper card.",
    );
}

export function planJob(file: string | undefined, options: CardsOptions): Job {
  const isPdfNamed = extname(options.out ?? "").toLowerCase() === ".pdf";
  const {
    preset,
    format = preset && !isPdfNamed && !options.paper ? "png" : "pdf",
    dpi = SERVICE_DPI,
  } = options;
  const { paper = preset ? "card" : "letter" } = options;
  const kind = format === "pdf" ? (paper === "card" ? "pages" : "home") : format;
  refuseIdleOptions(kind, options);
  if (isPdfNamed && format !== "pdf")
    refuse("--out", `--format ${format} makes a folder of pictures, not a PDF.`, "Name a folder.");

  const title = file === undefined || file === "-" ? "cards" : parse(file).name;
  const stem = options.calibration ? "calibration" : title;
  const out = options.out ?? (format === "pdf" ? `${stem}.pdf` : `${stem}-${format}`);
  if (file !== undefined && resolve(out) === resolve(file))
    refuse("--out", "it is the card list itself.", "Name another file.");
  if (format === "pdf" && /\.(csv|tsv|txt|xlsx?|html?|css|png|jpe?g|svg|ttf|otf|ya?ml|mdx?)$/i.test(out))
    refuse(
      "--out",
      `${out} is no name for a PDF.`,
      "End it with .pdf. For pictures, use --format png and name a folder.",
    );

  const size = at("--size", () => parseCardSize(options.size));
  const bleed = kind === "tts" ? 0 : preset ? serviceBleed(preset) : (options.bleed ?? BLEED);
  if (kind === "png" && size.width * size.height * (dpi / 72) ** 2 > MOST_PIXELS)
    refuse(
      "--dpi",
      `each picture would have more than ${MOST_PIXELS / 1e6} million pixels.`,
      "Use a lower one, or a PDF.",
    );
  return { kind, out, title, size, paper: PAPERS[paper === "card" ? "letter" : paper], bleed, dpi };
}
