import type { APIRoute } from "astro";
import { BUNDLED_FONTS } from "../../../print/bundled-fonts.ts";
import { Face } from "../../../print/fonts/face.ts";
import { openFontFile, startHarfBuzz } from "../../../print/fonts/font-file.ts";
import { subsetFont } from "../../../print/fonts/subset.ts";
import { loadAsset } from "../../../print/node-assets.ts";

const SUITS = [..."♠♡♢♣♤♥♦♧"].map((suit) => suit.charCodeAt(0));

/** The text fonts have no suits, and phones would put emoji in their place. */
export const GET: APIRoute = async () => {
  const asset = BUNDLED_FONTS.find(({ family }) => family === "Noto Sans Symbols 2")?.asset ?? "";
  const file = openFontFile(await startHarfBuzz(loadAsset), await loadAsset(asset), asset);
  const font = await subsetFont(loadAsset, new Face(file, { slanted: false, thickened: false }), [], SUITS);
  return new Response(new Uint8Array(font), { headers: { "content-type": "font/ttf" } });
};
