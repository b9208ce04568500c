import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../project/fixtures/project-folder.ts";
import { serveFolder, type ServeOptions } from "./static-server.ts";

async function serve(options: ServeOptions): Promise<string> {
  const server = await serveFolder(
    folderWith({ "index.html": "home", "é/index.html": "page", "404.html": "lost" }),
    options,
  );
  onTestFinished(server.close);
  return server.url;
}

test.each([
  ["/game", 200, "/game/", "home"],
  ["/game/é?a=1", 200, "/game/%C3%A9/?a=1", "page"],
  ["/game/nothing/", 404, "/game/nothing/", "lost"],
  ["/game/%E0%A4%A/", 404, "/game/%E0%A4%A/", "lost"],
  ["/gamer/", 404, "/gamer/", "lost"],
])("%s under a base gives %i at %s", async (path, status, at, text) => {
  const url = await serve({ base: "/game" });
  const response = await fetch(new URL(path, url));
  expect([response.status, response.url, await response.text()]).toEqual([
    status,
    new URL(at, url).href,
    text,
  ]);
});

test("a port that is taken gives way to another", async () => {
  const first = await serve({});
  const second = await serve({ port: Number(new URL(first).port) });
  expect(second).not.toBe(first);
  expect(await (await fetch(second)).text()).toBe("home");
});
