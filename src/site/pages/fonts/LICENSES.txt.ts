import type { APIRoute } from "astro";
import { BUNDLED_FONTS } from "../../../print/bundled-fonts.ts";
import { loadAsset } from "../../../print/node-assets.ts";

/** The Open Font License asks to travel with each copy of a font. */
export const GET: APIRoute = async () => {
  const packages = new Map(BUNDLED_FONTS.map(({ family, asset }) => [family, asset.split("/", 2).join("/")]));
  const licences = [...packages].map(async ([family, name]) => {
    const licence = new TextDecoder().decode(await loadAsset(`${name}/LICENSE_FONT`));
    return `${family}\n${"=".repeat(family.length)}\n\n${licence}`;
  });
  return new Response((await Promise.all(licences)).join("\n\n"), {
    headers: { "content-type": "text/plain" },
  });
};
