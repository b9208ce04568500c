import type { APIRoute } from "astro";
import { withBase } from "../base.ts";
import { project } from "../context.ts";
import { siteName, siteTheme } from "../navigation.ts";
import { paletteOf } from "../theme/palette.ts";

export const GET: APIRoute = () => {
  const { felt, paper } = paletteOf(siteTheme(project), "light");
  return Response.json({
    id: withBase("/"),
    name: siteName(project),
    description: project.home?.description ?? project.games[0]?.game.tagline,
    lang: project.games[0]?.game.language,
    start_url: withBase("/"),
    scope: withBase("/"),
    display: "standalone",
    theme_color: felt,
    background_color: paper,
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: withBase(`/icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  });
};
