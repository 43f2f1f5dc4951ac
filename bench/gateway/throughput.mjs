// Calls a second: the floor, and each operation on each transport and database.
import { load, quantile } from "./load.mjs";
import { CALLS, checking, checkoutIdIn, signedRequest, startPlatforms } from "./requests.mjs";
import { startFloor, startGateway, startPostgres, withDatabase } from "./servers.mjs";

const TARGETS = { rest: 0.5, a2a: 0.4, mcp: 0.35 };
const TRANSPORTS = Object.keys(TARGETS);
const ROUNDS = 5;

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

/** Takes turns, so that whatever else the machine does falls on all alike. Returns each one's median rate. */
export async function inTurns(runs) {
  const rates = runs.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, run] of runs.entries()) rates[index].push((await run()).rate);
  }
  // The first round warms up.
  return rates.map((each) => quantile(each.slice(1), 0.5));
}

export const whole = (number) => Math.round(number).toLocaleString("en");

export async function shares({ profile }) {
  const gateway = await startGateway("shares", { profile });
  let answerBytes = 0;
  await measure(gateway, "rest", CALLS.create, 16, { onAnswer: ({ body }) => (answerBytes = body.length) });
  const sizes = "select (select max(length(body)) from checkouts) + (select max(length(body)) from idempotency_keys)";
  const recordBytes = withDatabase("shares", (database) => database.prepare(sizes).pluck().get());
  const floor = await startFloor({ jwk: platform.jwk(), recordBytes, answerBytes });

  const [least, ...rates] = await inTurns([
    () => measure(floor, "rest", CALLS.create, 6000),
    ...TRANSPORTS.map((transport) => () => measure(gateway, transport, CALLS.create, 3000)),
  ]);
  console.log(
    `The floor, with records of ${recordBytes} bytes and answers of ${answerBytes}: ${whole(least)} creates a second`,
  );
  const rows = {};
  for (const [index, transport] of TRANSPORTS.entries()) {
    const rate = rates[index];
    const { p50, p99 } = await measure(gateway, transport, CALLS.create, Math.round(rate * 2), { rate: rate / 2 });
    const [share, tail] = [rate / least, p99 / p50].map((figure) => Number(figure.toFixed(2)));
    rows[transport] = {
      "creates/s": Math.round(rate),
      share,
      target: TARGETS[transport],
      "p50 ms": p50.toFixed(1),
      "p99 ms": p99.toFixed(1),
      "p99/p50": tail,
    };
  }
  console.table(rows);
  console.log(`Resident afterwards: ${whole(gateway.residentMb())} MB`);
  await Promise.all([gateway.stop(), floor.stop()]);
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
    for (const transport of TRANSPORTS) await rates(transport, 1000);
    for (const transport of TRANSPORTS) rows[`${database}, ${transport}`] = await rates(transport, 2000);
    await gateway.stop();
  }
  console.table(rows);
}
