// How the gateway holds up: at its start, with much stored, past saturation, and over time.
import { randomBytes } from "node:crypto";
import { load, quantile } from "./load.mjs";
import { CALLS, checking, signedRequest, startPlatforms } from "./requests.mjs";
import { startGateway, withDatabase } from "./servers.mjs";
import { completeSome, createSome, inTurns, measure, platform, whole } from "./throughput.mjs";

export async function start() {
  const times = [];
  for (let round = 0; round < 6; round++) {
    const gateway = await startGateway("start");
    times.push(gateway.startMs);
    await gateway.stop();
  }
  console.log(
    `Ready after ${whole(quantile(times.slice(1), 0.5))} ms, and ${whole(times[0])} ms at the first start, which imports the catalog`,
  );
}

/** Copies one real checkout, and its idempotency key, under ids as random as real ones. */
function multiply(database, count) {
  database.pragma("synchronous = OFF");
  database.pragma("journal_mode = OFF");
  database.pragma("cache_size = -500000");
  database.function("fresh", (bytes) => randomBytes(bytes).toString("base64url"));
  for (const [table, id] of [
    ["checkouts", "'chk_' || fresh(16)"],
    ["idempotency_keys", "fresh(32)"],
  ]) {
    database.exec(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${count})
      insert into ${table} select ${id}, revision, created_at, group_key, due_at, purge_at, body
      from (select * from ${table} limit 1), copies`);
  }
}

export async function scale() {
  const gateways = [];
  for (const count of [100_000, 1_000_000]) {
    const first = await startGateway(`scale-${count}`);
    await createSome(first, "rest", 16);
    await first.stop();
    withDatabase(`scale-${count}`, (database) => multiply(database, count));
    gateways.push(await startGateway(`scale-${count}`));
  }
  const [{ rate: few }, { rate: many }] = await inTurns(
    gateways.map((gateway) => () => measure(gateway, "rest", CALLS.create, 3000)),
    4,
  );
  console.log(
    `Creates a second: ${whole(few)} with 100,000 checkouts stored, ${whole(many)} with 1,000,000: ${(many / few).toFixed(2)}`,
  );
  await Promise.all(gateways.map(({ stop }) => stop()));
}

const OVERLOAD_CALLS = 60_000;

/** With `ids`, one call in 40 completes one of those checkouts. */
async function offerTwice(gateway, ids = undefined) {
  const [{ rate: capacity }] = await inTurns([() => measure(gateway, "rest", CALLS.search, 3000)]);
  const isCompletion = (index) => ids !== undefined && index % 40 === 0;
  const requests = Array.from({ length: OVERLOAD_CALLS }, (_, index) =>
    signedRequest(
      platform,
      gateway.port,
      "rest",
      isCompletion(index) ? CALLS.complete : CALLS.search,
      ids?.[index / 40],
    ),
  );
  const times = { "completions served": [], "completions refused": [], "searches served": [], "searches refused": [] };
  function sort(answer, index, ms) {
    const isRefused = answer.status === 503 && /^retry-after: /im.test(answer.head);
    if (!isRefused) checking(isCompletion(index) ? CALLS.complete : CALLS.search)(answer);
    times[`${isCompletion(index) ? "completions" : "searches"} ${isRefused ? "refused" : "served"}`].push(ms);
  }
  const { rate, seconds } = await load(gateway.port, requests, sort, { connections: 500, rate: 2 * capacity });
  console.log(`It can serve ${whole(capacity)} searches a second, and was offered ${whole(rate)} calls a second`);
  const served = times["searches served"].length / seconds;
  console.log(`It served ${whole(served)} searches a second, which is ${(served / capacity).toFixed(2)} of that`);
  const row = (each) => ({
    calls: each.length,
    "p50 ms": Math.round(quantile(each, 0.5) ?? 0),
    "p99 ms": Math.round(quantile(each, 0.99) ?? 0),
  });
  console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, row(each)])));
}

export async function overload({ profile }) {
  const gateway = await startGateway("overload", { profile });
  await completeSome(gateway, "rest", 4000);
  await offerTwice(gateway);
  await offerTwice(gateway, (await createSome(gateway, "rest", OVERLOAD_CALLS / 40)).ids);
  console.log(`Resident afterwards: ${whole(gateway.residentMb())} MB`);
  await gateway.stop();
}

export async function soak() {
  const [minutes, rate] = [10, 200];
  const [gateway, platforms] = [await startGateway("soak"), await startPlatforms(10_000)];
  const resident = [];
  for (let minute = 0; minute < minutes; minute++) {
    const request = (index) =>
      signedRequest(
        platforms[(minute * 60 * rate + index) % platforms.length],
        gateway.port,
        ["rest", "mcp", "a2a"][index % 3],
        CALLS.create,
      );
    await load(gateway.port, request, checking(CALLS.create), { rate, count: 60 * rate });
    resident.push(whole(gateway.residentMb()));
  }
  console.log(
    `Resident MB after each minute, with 10,000 platforms and ${rate} creates a second: ${resident.join(", ")}`,
  );
  await gateway.stop();
}
