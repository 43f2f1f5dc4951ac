// Runs every outside client against one gateway, and counts the results. .ci/conformance installs them and calls this.
import { join, resolve } from "node:path";
import { mcpScenarios } from "./mcp.mjs";
import { startGateway } from "./processes.mjs";
import { shoppingTrips } from "./ucp-cli.mjs";

if (process.argv.length !== 5) {
  console.error("Usage: node conformance/run.mjs NODE_FOR_THE_TOOLS TOOLS_FOLDER EMPTY_FOLDER");
  process.exit(2);
}
const [node, tools, scratch] = process.argv.slice(2).map((path) => resolve(path));
// Leaving through `exit` is what stops the gateway.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

const counts = { passed: 0, failed: 0 };

/** Resolves to whether the work passed. Text that the work returns is shown beside its name. */
async function check(name, work) {
  try {
    const note = await work();
    counts.passed++;
    console.log(`ok    ${name}${note ? ` (${note})` : ""}`);
    return true;
  } catch (error) {
    counts.failed++;
    console.log(`FAIL  ${name}\n${error.message.replace(/^/gm, "      ")}`);
    return false;
  }
}

const gateway = await startGateway(join(scratch, "data"));
try {
  for (const suite of [shoppingTrips, mcpScenarios]) await suite({ node, tools, scratch, gateway, check });
} finally {
  await gateway.stop();
}
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 ? 1 : 0;
