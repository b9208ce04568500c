import { isAbsolute, relative, resolve } from "node:path";
import type { AstroIntegration, HookParameters } from "astro";
import { quote } from "../../input/choices.ts";
import { formatProblem, InputError, type Problem } from "../../input/input-error.ts";
import { pagesOfProject } from "../../project/project.ts";
import { PAGE_EXTENSION } from "../../project/routes.ts";
import { withWorkFolder, type WorkConfig } from "../build/work-folder.ts";
import { PLAN_MODULE, type SitePlan } from "../plan.ts";
import { Drawings } from "./drawings.ts";
import { readLivePlan, type Reading } from "./live-plan.ts";
import { faultText, liveRequests, type LiveState } from "./requests.ts";

/** Editors save in several steps. */
const SETTLING_MS = 60;
const LAST_PORT = 65_535;

type Vite = HookParameters<"astro:server:setup">["server"];
type Astro = Awaited<ReturnType<typeof import("astro").dev>>;

export interface LiveOptions {
  readonly port: string;
  readonly rulesFile?: string;
  readonly onReady: (url: string) => void;
  readonly say: (message: string) => void;
}

function parsePort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= LAST_PORT) return Number(typed);
  throw new InputError({
    place: "--port",
    message: `${quote(typed)} is not a port.`,
    hint: "Use a number such as 4321.",
  });
}

/** What Astro reads only as it starts. */
function shapeOf({ project }: SitePlan): string {
  const games = project.games.map(({ game, deck }) => [
    game.id,
    game.language,
    game.engine,
    deck !== undefined,
  ]);
  const pages = pagesOfProject(project).map(({ file }) => file);
  return JSON.stringify([games, pages.sort(), project.publicFolder]);
}

function isInside(folder: string, path: string): boolean {
  const within = relative(folder, path);
  return !within.startsWith("..") && !isAbsolute(within);
}

function report({ cards, redrawn }: Reading, since: number): string {
  const drawn = redrawn > 0 ? ` Redrew ${redrawn} of ${cards} cards.` : "";
  return `Updated in ${Math.round(performance.now() - since)} ms.${drawn}`;
}

class LiveSite {
  readonly #state: LiveState = { drawings: new Drawings(), settled: Promise.resolve() };
  readonly #options: LiveOptions;
  readonly #warned = new Set<string>();
  readonly #edited = new Set<string>();
  #port: number;
  #plan!: SitePlan;
  #config!: WorkConfig;
  #astro?: Astro;
  #vite?: Vite;

  constructor(options: LiveOptions) {
    this.#options = options;
    this.#port = parsePort(options.port);
  }

  /** Never settles unless starting fails. */
  async serve(): Promise<void> {
    this.#plan = (await this.#read()).plan;
    await withWorkFolder(
      () => this.#plan,
      async (config) => {
        this.#config = config;
        await this.#start();
        this.#options.onReady(`http://localhost:${this.#port}/`);
        this.#options.say("Edits show as you save. /preview/ has every card and printable. Ctrl+C stops.");
        await new Promise(() => {});
      },
    );
  }

  #read(): Promise<Reading> {
    return readLivePlan(this.#state.drawings, this.#options.rulesFile, (problem: Problem) => {
      const text = formatProblem(problem);
      if (!this.#warned.has(text)) this.#options.say(`Warning: ${text}`);
      this.#warned.add(text);
    });
  }

  async #start(): Promise<void> {
    const { dev } = await import("astro");
    const live: AstroIntegration = {
      name: "deckpress-live",
      hooks: { "astro:server:setup": ({ server }) => this.#attach(server) },
    };
    this.#astro = await dev({ ...this.#config, server: { port: this.#port }, integrations: [live] });
    this.#port = this.#astro.address.port;
  }

  #attach(vite: Vite): void {
    this.#vite = vite;
    const { rulesFile } = this.#options;
    const watched = [this.#plan.project.contentFolder, ...(rulesFile ? [resolve(rulesFile)] : [])];
    vite.middlewares.use(liveRequests(this.#state, this.#options.say));
    vite.watcher.add(watched).on("all", (_, path) => {
      if (watched.some((each) => isInside(each, path))) this.#noteEdit(path);
    });
  }

  #noteEdit(path: string): void {
    if (this.#edited.size === 0) this.#state.settled = this.#state.settled.then(() => this.#update());
    this.#edited.add(path);
  }

  async #update(): Promise<void> {
    await new Promise((settled) => setTimeout(settled, SETTLING_MS));
    const since = performance.now();
    const onlyPages = [...this.#edited].every((path) => PAGE_EXTENSION.test(path));
    this.#edited.clear();
    try {
      const reading = await this.#read();
      const [before, mended] = [this.#plan, this.#state.fault !== undefined];
      this.#plan = reading.plan;
      this.#state.fault = undefined;
      if (shapeOf(before) === shapeOf(this.#plan)) this.#forgetModules(mended || !onlyPages);
      else {
        await this.#astro?.stop();
        await this.#start();
      }
      this.#options.say(report(reading, since));
    } catch (error) {
      this.#state.fault = faultText(error);
      this.#options.say(this.#state.fault);
    }
    this.#vite?.ws.send({ type: "full-reload" });
  }

  /** A compiled page holds its game's names and cards, so a change to those outdates every page. */
  #forgetModules(pagesToo: boolean): void {
    const graph = this.#vite?.moduleGraph;
    for (const [id, module] of graph?.idToModuleMap ?? []) {
      if (id.endsWith(PLAN_MODULE) || (pagesToo && PAGE_EXTENSION.test(id))) graph?.invalidateModule(module);
    }
  }
}

/** Serves the project, and follows every edit, until the process is stopped. */
export function serveLive(options: LiveOptions): Promise<void> {
  return new LiveSite(options).serve();
}
