// Calls a second, as shares of the floor's, on each database.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { load, quantile } from "./load.mjs";
import { CALLS, checking, checkoutIdIn, signedRequest, startPlatforms } from "./requests.mjs";
import { startFloor, startGateway, startPostgres, withDatabase } from "./servers.mjs";

/** The call, its transport, how many make a round, and the share that is wanted. */
const MEASURES = {
  sqlite: [
    ...["rest", "a2a", "mcp", "mcp 2026-07-28"].map((transport) => ["create", transport, 3000, 0.55]),
    ["search", "rest", 3000, 0.6],
    ["complete", "rest", 1500, 0.25],
  ],
  postgres: [
    ["create", "rest", 3000, 0.5],
    ["search", "rest", 3000, undefined],
    ["complete", "rest", 1000, 0.2],
  ],
};
const WARM_UP_ROUNDS = 3;
const ROUNDS = 7;

export const [platform] = await startPlatforms(1);

/** The requests are signed before the clock starts. With `ids`, they go round those checkouts. */
export function measure({ port }, transport, call, count, { ids = [], onAnswer = undefined, ...options } = {}) {
  const requests = Array.from({ length: count }, (_, index) =>
    signedRequest(platform, port, transport, call, ids[index % ids.length]),
  );
  const check = checking(call);
  const checkAndTell = (answer) => {
    check(answer);
    onAnswer?.(answer);
  };
  return load(port, requests, checkAndTell, options);
}

export async function createSome(server, transport, count) {
  const ids = [];
  return {
    ids,
    ...(await measure(server, transport, CALLS.create, count, {
      onAnswer: (answer) => ids.push(checkoutIdIn(answer)),
    })),
  };
}

/** The clock runs until every confirmation has been sent, so that work which is only put off counts too. */
export async function completeSome(server, transport, count, options = {}) {
  const { ids } = await createSome(server, transport, count);
  rmSync(server.mailFolder, { recursive: true, force: true });
  const result = await measure(server, transport, CALLS.complete, count, { ids, ...options });
  const answeredAt = performance.now();
  while (!existsSync(server.mailFolder) || readdirSync(server.mailFolder).length < count) await sleep(10);
  return { ...result, rate: count / (result.seconds + (performance.now() - answeredAt) / 1000) };
}

/** Takes turns, so that whatever else the machine does falls on all alike. Returns each one's medians. */
export async function inTurns(runs, warmUpRounds = WARM_UP_ROUNDS) {
  const results = runs.map(() => []);
  for (let round = 0; round < warmUpRounds + ROUNDS; round++) {
    for (const [index, run] of runs.entries()) results[index].push(await run());
  }
  const median = (each, figure) =>
    quantile(
      each.slice(warmUpRounds).map((result) => result[figure]),
      0.5,
    );
  return results.map((each) => ({ rate: median(each, "rate"), p50: median(each, "p50"), p99: median(each, "p99") }));
}

export const whole = (number) => Math.round(number).toLocaleString("en");

/** What a create stores and answers, which the floor must match. */
async function sizesOfCreate(name) {
  const gateway = await startGateway(name);
  let answerBytes = 0;
  await measure(gateway, "rest", CALLS.create, 16, { onAnswer: ({ body }) => (answerBytes = body.length) });
  await gateway.stop();
  const sizes = "select (select max(length(body)) from checkouts) + (select max(length(body)) from idempotency_keys)";
  return { answerBytes, recordBytes: withDatabase(name, (database) => database.prepare(sizes).pluck().get()) };
}

function entrant(server, [call, transport, count, goal], suffix = "") {
  const run = (calls = count, options = {}) =>
    call === "complete"
      ? completeSome(server, transport, calls, options)
      : measure(server, transport, CALLS[call], calls, options);
  return { name: `${call}, ${transport}${suffix}`, goal, run };
}

/** `against` is another built checkout, whose gateway takes each turn right after this one's. */
async function shares(database, { profile, against }) {
  const urlFor = (name) => (database === "postgres" ? startPostgres(name) : "");
  const sizes = await sizesOfCreate(`sizes-${database}`);
  console.log(`Records of ${sizes.recordBytes} bytes, and answers of ${sizes.answerBytes}`);
  const floor = await startFloor({ jwk: platform.jwk(), ...sizes, DATABASE_URL: urlFor("floor") });
  const gateway = await startGateway(database, { profile, DATABASE_URL: urlFor("gateway") });
  const other =
    against && (await startGateway(`${database}-other`, { checkout: against, DATABASE_URL: urlFor("other") }));

  const entrants = [
    { ...entrant(floor, ["create", "rest", 8000]), name: "floor" },
    ...MEASURES[database].flatMap((each) => [
      entrant(gateway, each),
      ...(other ? [entrant(other, each, ", other")] : []),
    ]),
  ];
  const flatOut = await inTurns(entrants.map(({ run }) => run));
  const paced = await inTurns(
    entrants.map(({ run }, index) => () => {
      const rate = flatOut[index].rate / 2;
      return run(Math.round(rate * 3), { rate });
    }),
    0,
  );
  const rounded = (figure, digits) => Number(figure.toFixed(digits));
  const rows = {};
  for (const [index, { name, goal }] of entrants.entries()) {
    const [{ rate }, { p50, p99 }] = [flatOut[index], paced[index]];
    rows[name] = {
      "calls/s": Math.round(rate),
      share: rounded(rate / flatOut[0].rate, 3),
      ...(goal && { goal }),
      "p50 ms": rounded(p50, 1),
      "p99 ms": rounded(p99, 1),
      "p99/p50": rounded(p99 / p50, 1),
    };
  }
  console.table(rows);
  console.log(`Resident afterwards: ${whole(gateway.residentMb())} MB`);
  if (other) console.log(`The other build, in ${against}: ${whole(other.residentMb())} MB`);
  await Promise.all([gateway.stop(), other?.stop(), floor.stop()]);
}

export const sqlite = (options) => shares("sqlite", options);
export const postgres = (options) => shares("postgres", options);
