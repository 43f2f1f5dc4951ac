// Times searches in the generated catalog.
import { COMMON_WORDS, SELECTIVE } from "./catalog-export.mjs";
import { median, post, timed } from "./harness.mjs";

/** A slow search ends at `ms`, once it has had `fewest` rounds. The first quarter of the rounds warms up. */
const ROUNDS = { most: 400, fewest: 20, ms: 20_000 };
const PAGE = 10;

/** The searches of a group take turns, so that whatever else the machine does slows them alike. */
const GROUPS = [
  {
    products: SELECTIVE.products,
    queries: { selective: SELECTIVE.query, rareTypo: SELECTIVE.rareTypo, commonTypo: SELECTIVE.commonTypo },
  },
  { products: PAGE, queries: { broad: "shirt", broadTypo: "shrit" } },
  { products: PAGE, queries: { commonWords: COMMON_WORDS } },
];

async function timeGroup(url, { products: count, queries }) {
  const searches = Object.entries(queries).map(([name, query]) => ({ name, query, times: [], isRight: true }));
  const deadline = performance.now() + ROUNDS.ms;
  for (let round = 0; round < ROUNDS.most && (round < ROUNDS.fewest || performance.now() < deadline); round++) {
    let exact;
    for (const search of searches) {
      const { ms, result } = await timed(() => post(url, "/catalog/search", { query: search.query }));
      const ids = result.products.map(({ id }) => id).sort();
      exact ??= ids.join();
      // A typo must find what the group's first query finds, or it would be quick for doing nothing.
      search.isRight &&= ids.length === count && ids.join() === exact;
      search.times.push(ms);
    }
  }
  return searches.map(({ name, times, ...rest }) => [name, { ...rest, ms: median(times.slice(times.length / 4)) }]);
}

/** By the search's name: its `query`, its median `ms`, and whether it `isRight`. */
export async function timeSearches(url) {
  const searches = [];
  for (const group of GROUPS) searches.push(...(await timeGroup(url, group)));
  return Object.fromEntries(searches);
}
