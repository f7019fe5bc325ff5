// One real server on loopback, for the whole run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

/** The server then compiles no bots. */
const WITHOUT_NUMBA = fileURLToPath(new URL("../../tests/without_numba", import.meta.url));

export default async function serve({ provide }: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "hexhall-"));
  const usual = Object.entries(process.env).filter(([name]) => !name.startsWith("HEXHALL_"));
  const server = spawn(process.env.PYTHON ?? "python", ["-m", "hexhall", "serve"], {
    env: {
      ...Object.fromEntries(usual),
      PYTHONPATH: [WITHOUT_NUMBA, process.env.PYTHONPATH].filter(Boolean).join(delimiter),
      PYTHONUNBUFFERED: "1",
      HEXHALL_HOST: "127.0.0.1",
      HEXHALL_PORT: "0",
      HEXHALL_DATABASE: `sqlite:///${join(folder, "games.sqlite3")}`,
      HEXHALL_BOT_WORKERS: "1",
      HEXHALL_COMMANDS_PER_GUEST_PER_SECOND: "10000",
      HEXHALL_STUDIES_PER_ADDRESS_PER_SECOND: "10000",
      HEXHALL_SAVED_ANALYSES_PER_GUEST: "3",
    },
  });
  const ended = once(server, "close");
  let log = "";
  const port = await new Promise((started, failed) => {
    for (const output of [server.stdout, server.stderr]) {
      output.on("data", (text) => {
        log += text;
        if (log.includes("Ctrl+C")) started(/http:\/\/\S+:(\d+)/.exec(log)?.[1]);
      });
    }
    ended.then(() => failed(new Error(`The server did not start:\n${log}`)), failed);
  });
  provide("server", `http://127.0.0.1:${port}`);

  return async () => {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
    if (!log.includes("Traceback")) return;
    console.error(log);
    process.exitCode = 1;
  };
}
