// Calls a second: the floor, and each operation on each transport and database.
import { load, quantile } from "./load.mjs";
import { CALLS, checking, checkoutIdIn, signedRequest, startPlatforms } from "./requests.mjs";
import { startFloor, startGateway, startPostgres, withDatabase } from "./servers.mjs";

const TRANSPORTS = ["rest", "a2a", "mcp"];
const TARGETS = { rest: 0.5, a2a: 0.4, mcp: 0.35, "mcp 2026-07-28": 0.35 };
const WARM_UP_ROUNDS = 2;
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

/** `against` is another built checkout, whose gateway takes each turn right after this one's. */
export async function shares({ profile, against }) {
  const gateway = await startGateway("shares", { profile });
  const other = against === undefined ? undefined : await startGateway("against", { checkout: against });
  let answerBytes = 0;
  await measure(gateway, "rest", CALLS.create, 16, { onAnswer: ({ body }) => (answerBytes = body.length) });
  const sizes = "select (select max(length(body)) from checkouts) + (select max(length(body)) from idempotency_keys)";
  const recordBytes = withDatabase("shares", (database) => database.prepare(sizes).pluck().get());
  const floor = await startFloor({ jwk: platform.jwk(), recordBytes, answerBytes });

  console.log(`Records of ${recordBytes} bytes, and answers of ${answerBytes}`);

  const entrants = [["floor", floor, "rest"]];
  for (const transport of Object.keys(TARGETS)) {
    entrants.push([transport, gateway, transport]);
    if (other) entrants.push([`${transport}, other build`, other, transport]);
  }
  const flatOut = await inTurns(
    entrants.map(
      ([, server, transport]) =>
        () =>
          measure(server, transport, CALLS.create, server === floor ? 8000 : 3000),
    ),
  );
  const paced = await inTurns(
    entrants.map(([, server, transport], index) => () => {
      const rate = flatOut[index].rate / 2;
      return measure(server, transport, CALLS.create, Math.round(rate * 3), { rate });
    }),
    0,
  );
  const rounded = (figure, digits) => Number(figure.toFixed(digits));
  const rows = {};
  for (const [index, [name, server, transport]] of entrants.entries()) {
    const [{ rate }, { p50, p99 }] = [flatOut[index], paced[index]];
    rows[name] = {
      "creates/s": Math.round(rate),
      share: rounded(rate / flatOut[0].rate, 2),
      target: server === floor ? 1 : TARGETS[transport],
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

export async function operations() {
  const rows = {};
  for (const database of ["SQLite", "PostgreSQL"]) {
    const gateway = await startGateway(database, { DATABASE_URL: database === "SQLite" ? "" : startPostgres() });
    async function rates(transport, count) {
      const { ids, ...create } = await createSome(gateway, transport, count);
      const get = await measure(gateway, transport, CALLS.get, count, { ids });
      const search = await measure(gateway, transport, CALLS.search, count / 2);
      const complete = await measure(gateway, transport, CALLS.complete, count / 5, { ids });
      const purchase = 1 / (1 / create.rate + 1 / complete.rate);
      return {
        create: Math.round(create.rate),
        get: Math.round(get.rate),
        search: Math.round(search.rate),
        purchase: Math.round(purchase),
      };
    }
    for (const transport of TRANSPORTS) await rates(transport, 2000);
    for (const transport of TRANSPORTS) rows[`${database}, ${transport}`] = await rates(transport, 2000);
    await gateway.stop();
  }
  console.table(rows);
}
