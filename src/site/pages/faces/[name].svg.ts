import type { APIRoute, GetStaticPaths } from "astro";
import { cardFace, FACE_NAMES } from "../../../printables/art/faces.ts";
import { project } from "../../context.ts";

export const getStaticPaths: GetStaticPaths = () =>
  project.games.some(({ game }) => game.engine) ? FACE_NAMES.map((name) => ({ params: { name } })) : [];

export const GET: APIRoute = ({ params }) =>
  new Response(cardFace(params["name"] ?? ""), { headers: { "content-type": "image/svg+xml" } });
