// No count of steps sees inside a regular expression, so each is analysed for text that would make it slow.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { parseAst } from "rollup/parseAst";
import { analyse } from "scslre";
import { expect, it } from "vitest";
import { loadMetered, ROOT, walk } from "./meter.ts";

/** The folders and files that read what strangers write. */
const SOURCES = [
  ...["protocol", "signing", "product-files", "shop-builtin"].map((name) => `packages/${name}/src`),
  ...["kit", "rest", "mcp", "a2a"].map((name) => `packages/adapter-${name}/src`),
  "packages/operations/src/backoffice",
  "packages/operations/src/capabilities",
  "packages/operations/src/kernel/identity/profile-url.ts",
  "packages/assistant/src/plain",
  "packages/assistant/src/redaction.ts",
  "apps/gateway/src/permalink",
];

function filesIn(source) {
  const names = source.endsWith(".ts") ? [""] : readdirSync(join(ROOT, source), { recursive: true });
  return names.map((name) => join(ROOT, source, name)).filter((path) => /(?<!\.test)\.ts$/.test(path));
}

function literalsIn(path) {
  const { code } = transformSync(readFileSync(path, "utf8"), { loader: "ts" });
  const found = [];
  walk(parseAst(code), ({ regex }) => regex && found.push(new RegExp(regex.pattern, regex.flags)));
  return found;
}

function builtOnLoading(path) {
  const built = [];
  const construct = (_, parts) => built[built.push(new RegExp(...parts)) - 1];
  loadMetered(`export * from "./${path}"`, { RegExp: new Proxy(RegExp, { construct }) });
  return built;
}

const isSlow = (expression) => analyse(expression, { maxReports: 1 }).reports.length > 0;

it("no regular expression that is written out takes more than linear time", () => {
  const expressions = SOURCES.flatMap(filesIn).flatMap(literalsIn);
  expect(expressions.length).toBeGreaterThan(100);
  expect(expressions.filter(isSlow)).toEqual([]);
});

it.each(["packages/shop-builtin/src/search/words.ts"])("nor does one that %s puts together", (path) => {
  const expressions = builtOnLoading(path);
  expect(expressions).not.toEqual([]);
  expect(expressions.filter(isSlow)).toEqual([]);
});

it.each([/^(a+)+$/, /^\d*\d+x/, /\s+$/])("the analysis finds %s slow", (expression) => {
  expect(isSlow(expression)).toBe(true);
});
