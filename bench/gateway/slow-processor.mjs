// Purchases against a processor that takes as long as a real one, through the real `stripe` package.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { CALLS, completing } from "./requests.mjs";
import { startGateway } from "./servers.mjs";
import { createSome, measure, whole } from "./throughput.mjs";

const DELAY_MS = 300;
const IN_FLIGHT = 500;
const PURCHASES = 10_000;

const STATUS_AFTER = { confirm: "requires_capture", capture: "succeeded" };

/** As much of Stripe's API as a payment that succeeds needs. It counts the payments that are opened and not yet captured. */
async function startStripe() {
  const open = new Map();
  const counts = { requests: 0, mostOpen: 0 };
  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const [, , resource, id = `pi_${randomUUID()}`, action] = request.url.split("/");
    if (resource !== "payment_intents" || id.includes("key_check"))
      return response.writeHead(404).end(JSON.stringify({ error: { type: "invalid_request_error" } }));
    if (form.has("amount")) open.set(id, Number(form.get("amount")));
    counts.requests++;
    counts.mostOpen = Math.max(counts.mostOpen, open.size);
    await sleep(DELAY_MS);
    const status = STATUS_AFTER[action] ?? "requires_payment_method";
    response.end(JSON.stringify({ id, status, amount_received: open.get(id) }));
    if (action === "capture") open.delete(id);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const keys = { secret_key: "sk_test_bench", publishable_key: "pk_test_bench" };
  return { counts, entry: { type: "stripe", ...keys, api_base: `http://127.0.0.1:${server.address().port}` } };
}

export async function slow({ profile }) {
  const { counts, entry } = await startStripe();
  const gateway = await startGateway("slow", { payment: entry, profile });
  const { ids } = await createSome(gateway, "rest", PURCHASES);
  const call = { ...CALLS.complete, checkout: completing("stripe", "pm_card_visa") };
  // All in the same instant would be more than may wait for the CPU.
  const options = { ids, connections: IN_FLIGHT, rampMs: 3000 };
  const { rate, p50, p99 } = await measure(gateway, "rest", call, PURCHASES, options);
  console.table({
    "completions/s": whole(rate),
    "p50 ms": whole(p50),
    "p99 ms": whole(p99),
    "of which the processor's": whole((counts.requests / PURCHASES) * DELAY_MS),
    "most payments open at once": whole(counts.mostOpen),
    "most resident MB": whole(gateway.peakMb()),
  });
  await gateway.stop();
}
