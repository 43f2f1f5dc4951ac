// Checks how often the built gateway's first hit is right, beside MiniSearch. docs/catalog.md has the method.
import { writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { inNewFolder, post, printRow, withGateway } from "../harness.mjs";
import { miniSearchOf } from "./minisearch.mjs";
import { PHRASES } from "./phrases.mjs";
import { readProducts } from "./products.mjs";
import { isWithin, makeQueries } from "./queries.mjs";

const USAGE = "Usage: npm run bench:search -- FILE... [--language en] [--currency USD] [--seed 1] [--misses]";
const LOWEST_SHARE = 0.95;
const LANGUAGES_WITH_TEXTS = ["en", "de", "fr", "es", "ja"];
const WANTED_SHOWN = 3;

function configOf(file, { language, currency }) {
  return {
    business: { name: "Bench", currency, language: LANGUAGES_WITH_TEXTS.includes(language) ? language : "en" },
    shop: {
      type: "builtin",
      catalog: file,
      // Another build may not know this key.
      search: process.env.TILLGATE_BIN ? undefined : { language },
    },
    payments: [{ type: "sandbox" }],
    guests: true,
    rate_limit: false,
  };
}

/** The prices are those of the variants that the answer shows. */
async function firstHit(url, query) {
  const [first] = (await post(url, "/catalog/search", { query })).products;
  return first && { id: first.id, title: first.title, prices: first.variants.map(({ price }) => price.amount) };
}

function isRight({ right, range = {} }, hit) {
  if (!right) return hit === undefined;
  return right.some(({ id }) => id === hit?.id) && hit.prices.some((price) => isWithin(price, range));
}

async function missesOf(queries, search) {
  const misses = [];
  for (const query of queries) {
    const hit = await search(query.text);
    if (!isRight(query, hit)) misses.push({ ...query, hit });
  }
  return misses;
}

function printMiss({ text, right = [], range, hit }) {
  // As JSON, so that no text of the file can steer the terminal.
  const shown = ({ title, prices }) => JSON.stringify(title) + (range ? ` at ${[...new Set(prices)].join("/")}` : "");
  const more = right.length > WANTED_SHOWN ? ` and ${right.length - WANTED_SHOWN} more` : "";
  console.log(`  ${JSON.stringify(text)}`);
  console.log(`    wanted ${right.slice(0, WANTED_SHOWN).map(shown).join(", ") || "nothing"}${more}`);
  console.log(`    got    ${hit ? shown(hit) : "nothing"}`);
}

function verdictOn(ours, theirs) {
  if (ours < LOWEST_SHARE) return `  FAILED: under ${LOWEST_SHARE}`;
  return ours < theirs ? "  FAILED: behind MiniSearch" : "  ok";
}

async function compare(file, settings) {
  const { language, currency, seed } = settings;
  const products = readProducts(file, currency);
  const phrases = PHRASES[language];
  const { kinds, absent } = makeQueries(products, { ...settings, phrases });
  const miniSearch = miniSearchOf(products);
  // Beforehand, since the gateway would close a connection that is idle for so long.
  const theirMisses = new Map();
  for (const kind of [...kinds, ...absent]) theirMisses.set(kind, await missesOf(kind.queries, miniSearch));

  await inNewFolder((folder) => {
    writeFileSync(join(folder, "tillgate.yaml"), JSON.stringify(configOf(file, settings)));
    return withGateway({ folder }, async (url) => {
      console.log(`\n${basename(file)}: ${products.length} products, ${language}, ${currency}, seed ${seed}`);
      if (!phrases) console.log(`No sentences or price limits: bench/search/phrases.mjs has no "${language}".`);
      printRow("Right first hits, model-labelled", ["Queries", "Tillgate", "MiniSearch"]);
      for (const kind of [...kinds, ...absent]) {
        const { name, queries } = kind;
        if (queries.length === 0) {
          printRow(name, ["0", "  This file gives no such query"]);
          continue;
        }
        const misses = await missesOf(queries, (query) => firstHit(url, query));
        const shares = [misses, theirMisses.get(kind)].map(({ length }) => 1 - length / queries.length);
        const verdict = kinds.includes(kind) ? verdictOn(...shares) : "";
        if (verdict.includes("FAILED")) process.exitCode = 1;
        printRow(name, [String(queries.length), ...shares.map((share) => share.toFixed(3)), verdict]);
        if (settings.misses) misses.forEach(printMiss);
      }
    });
  });
}

try {
  const { values, positionals: files } = parseArgs({
    allowPositionals: true,
    options: {
      language: { type: "string", default: "en" },
      currency: { type: "string", default: "USD" },
      seed: { type: "string", default: "1" },
      misses: { type: "boolean" },
    },
  });
  if (files.length === 0 || !/^[1-9]\d{0,8}$/.test(values.seed)) throw new Error(USAGE);
  // npm runs a script in the repository's root, wherever it was called.
  const paths = files.map((file) => resolve(process.env.INIT_CWD ?? "", file));
  for (const path of paths) await compare(path, { ...values, seed: Number(values.seed) });
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
