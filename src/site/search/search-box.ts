import { withBase } from "../base.ts";

const SHOWN = 12;

interface Section {
  readonly title: string;
  readonly url: string;
  /** Escaped text with `<mark>` around the matches. */
  readonly excerpt: string;
  readonly locations: readonly number[];
}

interface FoundPage {
  readonly meta: { readonly title?: string; readonly game?: string };
  readonly sub_results: readonly Section[];
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  /** Null once a later search has overtaken it. */
  debouncedSearch(
    words: string,
    options: object,
    delay: number,
  ): Promise<{ results: { data(): Promise<FoundPage> }[] } | null>;
}

async function loadPagefind(): Promise<Pagefind> {
  const pagefind = (await import(/* @vite-ignore */ withBase("/pagefind/pagefind.js"))) as Pagefind;
  await pagefind.options({ baseUrl: withBase("/"), excerptLength: 22 });
  return pagefind;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function excerptOf({ excerpt }: Section): HTMLElement {
  const asText = (html: string): string =>
    new DOMParser().parseFromString(`<pre>${html.replaceAll("<", "&lt;")}`, "text/html").body.textContent ??
    "";
  const runs = excerpt
    .split(/<\/?mark>/)
    .map((run, index) => (index % 2 ? element("mark", {}, asText(run)) : asText(run)));
  return element("span", {}, ...runs);
}

/** A page's result leads to its section with most matches. */
function resultOf({ meta, sub_results: sections }: FoundPage): HTMLElement[] {
  const [best] = [...sections].sort((a, b) => b.locations.length - a.locations.length);
  if (!best) return [];
  const trail = [meta.game, meta.title].filter((name) => name && name !== best.title).join(" · ");
  const parts = [
    element("span", { className: "dp-kicker" }, trail),
    element("strong", {}, best.title),
    excerptOf(best),
  ];
  return [element("li", {}, element("a", { href: best.url }, ...parts))];
}

function moveFocus(event: KeyboardEvent, dialog: HTMLDialogElement): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const stops = [...dialog.querySelectorAll<HTMLElement>("input, a")];
  stops[stops.indexOf(event.target as HTMLElement) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
}

let started = false;

/** Brings the search dialog to life, the first time that it opens. */
export function startSearch(dialog: HTMLDialogElement): void {
  const [input, status, list] = [
    dialog.querySelector("input"),
    dialog.querySelector("[role=status]"),
    dialog.querySelector("ol"),
  ];
  if (started || !input || !status || !list || input.disabled) return;
  started = true;
  let loading: Promise<Pagefind> | undefined;

  const search = async (): Promise<void> => {
    const words = input.value.trim();
    try {
      const pagefind = await (loading ??= loadPagefind());
      const found = words === "" ? { results: [] } : await pagefind.debouncedSearch(words, {}, 120);
      if (!found) return;
      const pages = await Promise.all(found.results.slice(0, SHOWN).map((result) => result.data()));
      if (words !== input.value.trim()) return;
      list.replaceChildren(...pages.flatMap(resultOf));
      const count = found.results.length;
      const tally = count === 0 ? "Nothing found." : count === 1 ? "1 page." : `${count} pages.`;
      status.textContent = words && tally + (count > SHOWN ? ` These are the best ${SHOWN}.` : "");
    } catch {
      loading = undefined;
      status.textContent = "Search could not be loaded. Check your connection and try again.";
    }
  };
  input.addEventListener("input", search);
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  dialog.addEventListener("keydown", (event) => moveFocus(event, dialog));
  void search();
}
