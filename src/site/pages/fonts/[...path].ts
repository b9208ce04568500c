import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { APIRoute, GetStaticPaths } from "astro";
import { project } from "../../context.ts";

export const getStaticPaths: GetStaticPaths = () =>
  project.games.flatMap(({ game, folder, fonts }) => {
    const used = [...Object.values(game.theme.fonts), ...fonts].flatMap(({ files }) =>
      Object.values(files ?? {}),
    );
    return [...new Set(used)].map((path) => ({
      params: { path: `${game.id}/${path}` },
      props: { file: join(folder, path) },
    }));
  });

export const GET: APIRoute<{ file: string }> = async ({ props }) =>
  new Response(new Uint8Array(await readFile(props.file)));
