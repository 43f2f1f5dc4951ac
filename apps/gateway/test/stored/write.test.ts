// Writes the databases of a new format. docs/storage.md says when and how.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { fullRequest, line, payment, TRACKING } from "../support/purchase.ts";
import { scratchFolder } from "../support/shop.ts";
import { openStored } from "./open.ts";
import { exchangesOf, saveDatabases } from "./save.ts";

const CHECKOUTS = "/ucp/v1/checkout-sessions";

it.runIf(process.env.WRITE_FORMAT)("stores a shop with every kind of record, and what it answers", async () => {
  const [folder, data, time] = [join(import.meta.dirname, process.env.WRITE_FORMAT), scratchFolder(), Date.now()];
  const { server, send, query } = await openStored(folder, data, time, { webhookStatus: 500 });
  const create = (body) => send({ path: CHECKOUTS, body });
  const completion = ({ id }) => ({ path: `${CHECKOUTS}/${id}/complete`, body: payment(), key: `pay ${id}` });

  const sold = await create({ ...fullRequest(line("print"), line("font")), discounts: { codes: ["ONCE"] } });
  const { order } = await send(completion(sold));
  await send({ path: `/admin/orders/${order.id}/ship`, body: TRACKING });
  await send({ path: `/admin/orders/${order.id}/refund`, body: { amount: 500 }, key: "refund" });
  await send({ path: `/admin/orders/${order.id}/track`, body: { tracking_number: "1Z998" } });
  await send({ path: `/admin/orders/${order.id}/return`, body: {} });
  await send({ path: "/admin/staff", body: { name: "Packing desk", role: "fulfil" } });
  const [open, interrupted] = [await create(fullRequest(line("print"))), await create(fullRequest(line("print")))];
  vi.spyOn(server.parts.processors[0], "capture").mockRejectedValue(new Error("lost"));
  expect((await send(completion(interrupted))).status).toBe("complete_in_progress");
  const cart = await send({ path: "/ucp/v1/carts", body: { line_items: [line("lamp", 2)] } });
  const delivery = { path: "/admin/stock", body: { items: [{ id: "lamp", add: 5 }] }, key: "delivery" };
  await send(delivery);
  await send({ path: "/admin/keys/rotate", body: {} });
  await vi.waitFor(() => expect(query(`select id from outbox where due_at <= ${time}`)).toEqual([]), 10_000);

  const requests = [
    ...["/admin/orders", `/admin/orders/${order.id}`, "/admin/keys", "/admin/stock", "/admin/staff"].map((path) => ({
      path,
    })),
    ...[sold, open, interrupted].map(({ id }) => ({ path: `${CHECKOUTS}/${id}` })),
    { path: `/ucp/v1/orders/${order.id}` },
    { path: `/ucp/v1/carts/${cart.id}` },
    { path: "/ucp/v1/catalog/search", body: { query: "brass lamps" } },
    completion(sold),
    delivery,
  ];
  const exchanges = await exchangesOf(send, requests);
  await server.close();

  await saveDatabases(data, folder);
  const written = { time, open: open.id, interrupted: interrupted.id, exchanges };
  writeFileSync(join(folder, "answers.json"), JSON.stringify(written));
});
