import type { APIRoute, GetStaticPaths } from "astro";
import type { GameFace } from "../../../../printables/cards/game/game-deck.ts";
import { project } from "../../../context.ts";
import { ownFaces } from "../../../own-faces.ts";

export const getStaticPaths: GetStaticPaths = async () => {
  const paths = project.games.map(async (folder) =>
    (await ownFaces(folder)).map((face) => ({
      params: { game: folder.game.id, row: String(face.row) },
      props: { face },
    })),
  );
  return (await Promise.all(paths)).flat();
};

export const GET: APIRoute<{ face: GameFace }> = async ({ props }) =>
  new Response(await props.face.svg(), { headers: { "content-type": "image/svg+xml" } });
