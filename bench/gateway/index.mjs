// `npm run bench [-- PART...] [--profile DIR] [--against CHECKOUT]`. docs/performance.md has the method.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { flood } from "./flood.mjs";
import { overload, scale, soak, start } from "./limits.mjs";
import { commandIn } from "./servers.mjs";
import { slow } from "./slow-processor.mjs";
import { postgres, sqlite } from "./throughput.mjs";

const PARTS = { sqlite, postgres, slow, start, overload, flood, scale, soak };
const { values, positionals } = parseArgs({
  options: { profile: { type: "string" }, against: { type: "string" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : ["sqlite", "postgres", "slow", "start", "overload"];

const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
if (values.against !== undefined && !existsSync(commandIn(values.against))) {
  console.error(`There is no ${commandIn(values.against)}. Run "npm run build" in that checkout.`);
  process.exit(2);
}
console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  await PARTS[name](values);
}
process.exit();
