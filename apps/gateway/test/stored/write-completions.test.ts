// Writes a format's second pair of databases, as a crash would leave them. It also runs on that format's own commit.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { fullRequest, line, payment } from "../support/purchase.ts";
import { scratchFolder } from "../support/shop.ts";
import { openStored } from "./open.ts";
import { saveDatabases } from "./save.ts";

const CHECKOUTS = "/ucp/v1/checkout-sessions";

/** The first call that `matches` never answers. With `lands`, it takes effect all the same. */
function hang(port, method, { lands = false, matches = (_) => true } = {}) {
  const original = port[method];
  return new Promise((reached) => {
    port[method] = async (...args) => {
      if (!matches(args[0])) return original.apply(port, args);
      port[method] = original;
      if (lands) await original.apply(port, args);
      reached(undefined);
      return new Promise(() => {});
    };
  });
}

it.runIf(process.env.WRITE_FORMAT)("stores a completion at each recovery point", async () => {
  const [format, data, time] = [join(import.meta.dirname, process.env.WRITE_FORMAT), scratchFolder(), Date.now()];
  const { server, send, query, clock } = await openStored(format, data, time, { webhookStatus: 500 });
  const { shop, store } = server.parts;
  const [processor] = server.parts.processors;
  const checkouts = {};
  // Only after a slow step is every recovery point committed.
  for (const [port, method] of [
    [shop, "reserve"],
    [shop, "placeOrder"],
    [processor, "capture"],
    [shop, "markPaid"],
  ]) {
    const original = port[method];
    port[method] = (...args) => original.apply(port, args).finally(() => (clock.time += 1001));
  }

  async function interrupt(name, hanging, token = undefined) {
    const { id } = await send({ path: CHECKOUTS, body: fullRequest(line("lamp")) });
    const hung = hanging();
    send({ path: `${CHECKOUTS}/${id}/complete`, body: payment(token), key: `pay ${id}` }).catch(() => {});
    await hung;
    checkouts[name] = id;
    clock.time = time;
  }
  const hasOrder = (writes) => writes.some(({ kind }) => kind === "orders");
  await interrupt("claimed", () => hang(shop, "quote"));
  await interrupt("quoted", () => hang(shop, "reserve", { lands: true }));
  await interrupt("reserved", () => hang(processor, "authorize", { lands: true }));
  await interrupt("authorized", () => hang(shop, "placeOrder", { lands: true }));
  await interrupt("placed", () => hang(processor, "capture"));
  await interrupt("captured", () => hang(shop, "markPaid"));
  await interrupt("paid", () => hang(store, "commit", { matches: hasOrder }));
  await interrupt("undoing", () => hang(processor, "void"), "fail_token");

  const { id } = await send({ path: CHECKOUTS, body: fullRequest(line("font")) });
  const { order } = await send({ path: `${CHECKOUTS}/${id}/complete`, body: payment(), key: "download" });
  clock.time = time;
  const refunding = hang(processor, "refund");
  send({ path: `/admin/orders/${order.id}/refund`, body: { amount: 500 }, key: "refund" }).catch(() => {});
  await refunding;
  await vi.waitFor(() => expect(query(`select id from outbox where due_at <= ${time}`)).toEqual([]), 10_000);

  const folder = join(format, "completions");
  mkdirSync(folder);
  await saveDatabases(data, folder);
  writeFileSync(join(folder, "written.json"), JSON.stringify({ time, checkouts, refunding: order.id }));
});
