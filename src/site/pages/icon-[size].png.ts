import type { APIRoute, GetStaticPaths } from "astro";
import { project } from "../context.ts";
import { ICON_SIZES, iconPng } from "../offline/icons.ts";

export const getStaticPaths: GetStaticPaths = () =>
  ICON_SIZES.map((size) => ({ params: { size: String(size) } }));

export const GET: APIRoute = async ({ params }) =>
  new Response(new Uint8Array(await iconPng(project, Number(params["size"]))), {
    headers: { "content-type": "image/png" },
  });
