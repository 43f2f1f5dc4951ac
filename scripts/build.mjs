// Installs and builds the workspace with nothing but Node.js and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

// npm runs `prepare` to build a tarball or a git install. pnpm runs it too, after the install below.
const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (process.argv.includes("--prepare") && calledByPnpm) process.exit(0);

function pnpm(command) {
  // Progress goes to stderr: `npm pack` prints the tarball's name on stdout, and scripts read it there.
  const { status } = spawnSync(`npx --yes ${packageManager} ${command}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
    // A global install from git would otherwise make npx look for pnpm in the global folder.
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_global: "false" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

pnpm("install --frozen-lockfile");
pnpm("exec turbo run build --output-logs=errors-only");
