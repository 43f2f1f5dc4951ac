// The processor and the webhooks' receiver, and how each misbehaves.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { dice } from "./dice.ts";
import { SEED } from "./size.ts";

export function disturbing(counts) {
  const { chance, pick, below } = dice(SEED, "processor");
  return ({ path }) => {
    if (!chance(0.06)) return undefined;
    counts.disturbedCalls++;
    // Stripe keeps a refund's 500 for a day, and until then the gateway rightly leaves that refund pending.
    const errors = path === "/v1/refunds" ? [] : ["error_500", "error_500_after_effect"];
    const delays = [{ delayMs: below(2000) }, { delayMs: below(15_000) }];
    return pick([
      "drop_request",
      "drop_answer",
      "drop_answer",
      "error_503",
      "error_429",
      "error_429",
      ...errors,
      ...delays,
    ]);
  };
}

/** Pays the refunds that are pending, and delivers Stripe's reports of that until a gateway has taken each. */
export async function payRefunds(stripe, { gateways }, counts, signal) {
  const { pick } = dice(SEED, "refunds");
  let reports = [];
  while (!signal.aborted) {
    await sleep(1000);
    // Nothing here reads them, and a long run has many.
    stripe.requests.length = 0;
    for (const { type, data } of stripe.events.splice(0)) {
      if (type !== "refund.created" || data.object.status !== "pending") continue;
      stripe.payRefund(data.object.id);
      counts.pendingRefunds++;
    }
    reports.push(...stripe.events.splice(0));
    const deliveries = reports.map((event) => stripe.deliver(`${pick(gateways).url}/webhooks/stripe`, event));
    const results = await Promise.allSettled(deliveries);
    reports = reports.filter((_, index) => results[index].value !== 200);
  }
}

/** Fails some first attempts. `accepted` has the order of each webhook that it has accepted, by the webhook's id. */
export async function startReceiver() {
  const { chance } = dice(SEED, "receiver");
  const [failed, accepted] = [new Set(), new Map()];
  const server = createServer(async (request, response) => {
    const id = request.headers["webhook-id"];
    const order = await json(request).catch(() => undefined);
    const fails = !order || (!failed.has(id) && chance(0.1));
    if (fails) failed.add(id);
    else accepted.set(id, order.id);
    response.writeHead(fails ? 500 : 200).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/orders`, accepted };
}
