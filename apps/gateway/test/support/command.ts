// Runs the built `tillgate` command, as a merchant would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

/** Set TILLGATE_BIN to test an installed copy. */
const BIN = process.env.TILLGATE_BIN ?? fileURLToPath(new URL("../../dist/tillgate.js", import.meta.url));

function start(args, env = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop("SIGKILL"));
  return { output, ended, stop };
}

export const tillgate = (args, env = {}) => start(args, env).ended;

export async function tillgateServe(args, env = {}) {
  const { output, stop } = start(["serve", "--port", "0", ...args], env);
  const url = await vi.waitFor(
    () => {
      if (!output.stdout.includes("Try:")) throw new Error(`Not serving: ${output.stderr}`);
      return / at (\S+)/.exec(output.stdout)[1];
    },
    { timeout: 20_000 },
  );
  return { url, publicUrl: url, now: Date.now, output, stop };
}
