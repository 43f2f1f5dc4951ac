// Starts the gateway and the outside tools, none of which inherits a proxy, a profile or a database from the caller.
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const TIMEOUT_MS = 60_000;
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Serves ./shop with the built command, or with the copy that TILLGATE_BIN names. */
export async function startGateway(dataDirectory) {
  const bin = process.env.TILLGATE_BIN ?? pathOf("../apps/gateway/dist/tillgate.js");
  const token = randomUUID();
  const child = spawn(
    process.execPath,
    [bin, "serve", "--config", pathOf("shop/tillgate.yaml"), "--data", dataDirectory, "--port", "0"],
    { env: { TILLGATE_ADMIN_TOKEN: token } },
  );
  process.once("exit", () => child.kill());
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const closed = once(child, "close");
  const stop = () => {
    child.kill();
    return closed;
  };

  const deadline = setTimeout(stop, TIMEOUT_MS);
  let url;
  for await (const line of createInterface({ input: child.stdout })) {
    url ??= /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (line.includes("Try:")) break;
  }
  clearTimeout(deadline);
  child.stdout.resume();
  if (!url) {
    await stop();
    throw new Error(`The gateway did not start.\n${log}`);
  }

  async function admin(path, body = undefined) {
    const response = await fetch(`${url}/admin${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`/admin${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }
  return { url, admin, stop };
}

/** A function that runs the command of an installed package, at home in the scratch folder. */
export function toolRunner({ node, tools, scratch }, packageName, command) {
  const root = join(tools, "node_modules", packageName);
  const bin = join(root, JSON.parse(readFileSync(join(root, "package.json"), "utf8")).bin[command]);
  const quiet = { HOME: scratch, NO_COLOR: "1", NO_UPDATE_NOTIFIER: "1", DO_NOT_TRACK: "1" };
  return (args, env = {}) =>
    new Promise((resolve) => {
      const options = { cwd: scratch, env: { ...quiet, ...env }, timeout: TIMEOUT_MS };
      execFile(node, [bin, ...args], options, (error, stdout, stderr) =>
        resolve({ ok: !error, stdout, output: stdout + stderr }),
      ).stdin.end();
    });
}
