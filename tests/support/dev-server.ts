import { spawn } from "node:child_process";
import { once } from "node:events";
import { DECKPRESS, usersEnvironment } from "./cli.ts";

export interface DevServer {
  url: string;
  /** All that it has written to standard error. */
  messages(): string;
  /** Does something, and gives the next thing that the server says. */
  after(edit: () => void): Promise<string>;
  stop(): Promise<void>;
}

/** Runs `deckpress dev` on a free port. */
export async function startDev(cwd: string, program: string = DECKPRESS): Promise<DevServer> {
  const child = spawn(process.execPath, [program, "dev", "--port", "0"], { cwd, env: usersEnvironment() });
  let messages = "";
  child.stderr.on("data", (chunk) => (messages += chunk));
  const closed = once(child, "close");
  const died = closed.then(() => Promise.reject(new Error(`deckpress dev stopped:\n${messages}`)));
  const [url] = await Promise.race([once(child.stdout, "data"), died]);
  while (!messages.includes("Ctrl+C")) await Promise.race([once(child.stderr, "data"), died]);
  return {
    url: String(url).trim(),
    messages: () => messages,
    async after(edit) {
      const said = once(child.stderr, "data");
      edit();
      return String((await Promise.race([said, died]))[0]);
    },
    async stop() {
      child.kill("SIGTERM");
      await closed;
    },
  };
}
