import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Parser } from "htmlparser2";
import { siteRoutes } from "./site.ts";

const ADDRESSES = ["href", "src", "component-url", "renderer-url"];

function attributesIn(html: string) {
  const found: { name: string; value: string; tag: string }[] = [];
  const onopentag = (tag: string, attributes: Record<string, string>) =>
    found.push(...Object.entries(attributes).map(([name, value]) => ({ name, value, tag })));
  new Parser({ onopentag }).end(html);
  return found;
}

/** Every link, anchor, picture, script and style in a built site that leads nowhere, or loads from another host. */
export function deadAddresses(folder: string, base = ""): string[] {
  const fileOf = (route: string) => join(folder, route.replace(/\/$/, "/index.html"));
  const pages = new Map(
    siteRoutes(folder).map((route) => [route, attributesIn(readFileSync(fileOf(route), "utf8"))]),
  );
  return [...pages].flatMap(([from, attributes]) =>
    attributes
      .filter(({ name, value, tag }) => {
        if (!ADDRESSES.includes(name) || value.startsWith("data:")) return false;
        const url = new URL(value, `http://site${base}${from}`);
        if (url.host !== "site") return tag !== "a";
        const route = decodeURI(url.pathname).slice(base.length);
        if (!url.pathname.startsWith(`${base}/`) || !existsSync(fileOf(route))) return true;
        const anchor = decodeURIComponent(url.hash.slice(1));
        // A tool keeps its state after the #, as name=value.
        return (
          /^[^=]+$/.test(anchor) &&
          !pages.get(route)?.some((other) => other.name === "id" && other.value === anchor)
        );
      })
      .map(({ value }) => `${from} -> ${value}`),
  );
}
