import type { IncomingMessage, ServerResponse } from "node:http";
import { escapeXml } from "../../input/escape-xml.ts";
import type { Drawable, Drawings } from "./drawings.ts";

export interface LiveState {
  readonly drawings: Drawings;
  /** What stands between the project and a good build. */
  fault?: string;
  /** Settles once every edit so far has been read. */
  settled: Promise<void>;
}

export function faultText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Vite's client reloads it once the fault is mended. */
function faultPage(fault: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Something to mend</title><script type="module" src="/@vite/client"></script>
<body style="color-scheme:light dark;background:Canvas;color:CanvasText;font:1.1rem/1.5 system-ui;margin:0;min-height:100vh">
<main style="max-width:48rem;margin:auto;padding:3rem 1.25rem"><h1>Something to mend</h1>
<pre style="white-space:pre-wrap;font:inherit;border-left:4px solid #c0392b;padding-left:1rem">${escapeXml(fault)}</pre>
<p>Save the file, and your page comes back.</p></main>`;
}

async function sendDrawing(
  drawings: Drawings,
  drawable: Drawable,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const headers = { etag: `"${drawable.key}"`, "cache-control": "no-cache" };
  if (request.headers["if-none-match"] === headers.etag) return void response.writeHead(304, headers).end();
  const { type, content } = await drawings.of(drawable);
  response.writeHead(200, { ...headers, "content-type": type }).end(content);
}

/** Answers what Astro does not: cards, printables, and any page while there is a fault. */
export function liveRequests(
  state: LiveState,
  say: (message: string) => void,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => Promise<void> {
  return async (request, response, next) => {
    await state.settled;
    const drawable = state.drawings.at(request.url?.split("?")[0] ?? "");
    if (drawable) {
      await sendDrawing(state.drawings, drawable, request, response).catch((error: unknown) => {
        say(faultText(error));
        response.writeHead(500, { "content-type": "text/plain; charset=utf-8" }).end(faultText(error));
      });
    } else if (state.fault !== undefined && request.headers.accept?.includes("text/html")) {
      response.writeHead(500, { "content-type": "text/html; charset=utf-8" }).end(faultPage(state.fault));
    } else next();
  };
}
