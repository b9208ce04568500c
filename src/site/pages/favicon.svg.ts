import type { APIRoute } from "astro";
import { project } from "../context.ts";
import { iconSvg } from "../offline/icons.ts";

export const GET: APIRoute = () =>
  new Response(iconSvg(project), { headers: { "content-type": "image/svg+xml" } });
