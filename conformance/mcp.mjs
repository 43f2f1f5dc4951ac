// The server scenarios of @modelcontextprotocol/conformance that apply to a server without the suite's own fixtures.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toolRunner } from "./processes.mjs";

const IN_BOTH = ["tools-list", "resources-list", "server-sse-multiple-streams", "dns-rebinding-protection"];

const SCENARIOS = {
  "2025-11-25": ["server-initialize", "server-session-lifecycle", "ping", ...IN_BOTH],
  "2026-07-28": [
    "server-stateless",
    "http-header-validation",
    "caching",
    "sep-2164-resource-not-found",
    "input-required-result-unsupported-methods",
    ...IN_BOTH,
  ],
};

const NEEDS_FIXTURE = /^Not testable: server does not list the diagnostic tool/;

/** Checks within those scenarios that cannot apply. Each is excused only while it fails for this very reason. */
const INAPPLICABLE = {
  "sep-2575-server-rejects-undeclared-capability": NEEDS_FIXTURE,
  "sep-2575-missing-capability-http-400": NEEDS_FIXTURE,
  "sep-2575-http-server-no-independent-requests-on-stream": NEEDS_FIXTURE,
  "sep-2575-server-no-log-without-loglevel": NEEDS_FIXTURE,
  // The gateway declares no prompts.
  "sep-2549-prompts-list-caching-hints": /^prompts\/list returned JSON-RPC error -32601/,
};

const isExcused = ({ id, errorMessage }) => INAPPLICABLE[id]?.test(errorMessage);

export async function mcpScenarios(context) {
  const conformance = toolRunner(context, "@modelcontextprotocol/conformance", "conformance");

  async function run(revision, scenario) {
    const folder = join(context.scratch, "mcp", revision, scenario);
    const target = ["--url", `${context.gateway.url}/ucp/mcp`, "--spec-version", revision];
    const { ok, output } = await conformance(["server", ...target, "--scenario", scenario, "--output-dir", folder]);
    assert(existsSync(folder), output);
    const checks = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0], "checks.json"), "utf8"));

    // A warning is a SHOULD that was missed, and counts as a failure.
    const missed = checks.filter(({ status }) => status === "FAILURE" || status === "WARNING");
    const failed = missed.filter((check) => !isExcused(check));
    assert(failed.length === 0, failed.map(({ id, errorMessage }) => `${id}: ${errorMessage}`).join("\n"));
    const passed = checks.filter(({ status }) => status === "SUCCESS").length;
    assert(passed > 0 && (ok || missed.length > 0), output);
    return `checks passed: ${passed}${missed.length > 0 ? `, not applicable: ${missed.length}` : ""}`;
  }

  for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
    for (const scenario of scenarios)
      await context.check(`MCP ${revision}: ${scenario}`, () => run(revision, scenario));
  }
}
