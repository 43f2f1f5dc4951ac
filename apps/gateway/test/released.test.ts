// What merchants have written against a released Tillgate keeps working, unchanged.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { createGateway } from "../src/library/index.ts";
import { TeaShop } from "./released/shop.ts";
import { MemoryStore } from "./released/store.ts";
import { inspect } from "./support/database.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { fullRequest, line, setUp, totals } from "./support/purchase.ts";
import { ADMIN_TOKEN, scratchFolder } from "./support/shop.ts";

const RELEASED = join(import.meta.dirname, "released");
const ROOT = join(import.meta.dirname, "../../..");

it("a program with its own shop, processor, store and module compiles against the built types, and runs", async () => {
  const project = scratchFolder({ "package.json": '{ "type": "module" }' });
  cpSync(RELEASED, project, { recursive: true });
  mkdirSync(join(project, "node_modules"));
  // TILLGATE_ROOT names another built checkout, to show that the program runs on the release itself.
  symlinkSync(process.env.TILLGATE_ROOT ?? ROOT, join(project, "node_modules/tillgate"));
  symlinkSync(join(ROOT, "node_modules/@types"), join(project, "node_modules/@types"));
  const run = (program, ...args) =>
    promisify(execFile)(program, args, { cwd: project }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)),
    );

  expect(await run(join(ROOT, "node_modules/.bin/tsc"))).toBe("");
  const report = await run(process.execPath, "--test", "--test-reporter=tap", "dist/program.js", "dist/habits.js");
  expect(report).toMatch(/^ok \d+ - a purchase, a refund and the figures$/m);
  expect(report).toMatch(/^ok \d+ - a host reads an order/m);
});

it("an HTTP back end and a module's file sell, ship and refund", async () => {
  const env = { SHOP_TOKEN: "the-shop-token", STAFF_TOKEN: "the-staff-token", PORT: "0" };
  const backEnd = spawn(process.execPath, [join(RELEASED, "back-end.mjs")], { env });
  onTestFinished(() => void backEnd.kill());
  const [url] = /http\S+/.exec(await once(backEnd.stdout, "data"));
  const { shop, client, create, complete } = await setUp("rest", {
    settings: { shop: { type: "http", url, token: env.SHOP_TOKEN, poll: "1s" }, extensions: ["gift-wrap.mjs"] },
    files: { "gift-wrap.mjs": readFileSync(join(RELEASED, "gift-wrap.js")) },
    agent: { capabilities: [...ALL_CAPABILITIES, ["com.example.gift_wrap", [{ version: "2026-12-01" }]]] },
  });

  const checkout = await create({ ...fullRequest(line("mug", 2)), gift_wrap: { paper: "kraft" } });
  expect([checkout.gift_wrap, totals(checkout)]).toMatchObject([{ paper: "kraft" }, { fee: 300, total: 4400 }]);
  const { order } = await complete(checkout);
  const { shopOrderId: order_id } = await shop.parts.store.get("orders", order.id);
  for (const [action, details] of Object.entries({ ship: { tracking_number: "1Z" }, refund: { amount: 150 } })) {
    const headers = { authorization: `Bearer ${env.STAFF_TOKEN}` };
    await fetch(`${url}/staff/${action}`, { method: "POST", headers, body: JSON.stringify({ order_id, ...details }) });
  }
  await vi.waitFor(async () => {
    expect(await client.ask("get_order", { id: order.id })).toMatchObject({
      fulfillment: { events: [{ type: "shipped", tracking_number: "1Z" }] },
      adjustments: [{ status: "completed", totals: [{ amount: -150 }] }],
    });
  }, 20_000);
  expect(shop.ledger().map(({ amount, refunds }) => [amount, Object.values(refunds)])).toEqual([[4400, [150]]]);
});

it("a store of the author's own answers from the records of format 2, which no migration has reached", async () => {
  const [stored, data, store] = [join(import.meta.dirname, "stored/format-2"), scratchFolder(), new MemoryStore()];
  copyFileSync(join(stored, "tillgate.db"), join(data, "tillgate.db"));
  for (const kind of ["checkouts", "carts", "orders", "outbox", "idempotency_keys"]) {
    for (const { id, body } of inspect(data).query(`select id, body from ${kind}`))
      store.bodies.set(`${kind} ${id}`, body);
  }
  const { time, exchanges } = JSON.parse(readFileSync(join(stored, "answers.json"), "utf8"));
  const api_key = "the-stored-platforms-api-key";
  const links = { privacy_policy: "https://shop.example/privacy", terms_of_service: "https://shop.example/terms" };
  const gateway = await createGateway({
    business: { name: "Stored Shop", currency: "USD", links },
    publicUrl: "http://127.0.0.1",
    shop: Object.assign(new TeaShop(), { hasDiscounts: true }),
    store,
    payments: [{ type: "sandbox" }],
    platforms: [{ profile: "https://platform.example/profile", profile_file: join(stored, "platform.json"), api_key }],
    adminToken: ADMIN_TOKEN,
    now: () => time,
    log: pino({ enabled: false }),
  });
  onTestFinished(gateway.close);
  async function read(path) {
    const headers = { authorization: `Bearer ${path.startsWith("/admin") ? ADMIN_TOKEN : api_key}` };
    return (await gateway.request(path, { headers })).json();
  }

  const reads = exchanges.filter(({ request }) => !request.body && request.path !== "/admin/keys");
  expect(reads).toHaveLength(7);
  for (const { request, answer } of reads) expect(await read(request.path), request.path).toMatchObject(answer);
  expect((await read("/admin/overview")).sales).toMatchObject([{ currency: "USD", orders: 1, refunded: 500 }]);
  expect((await read("/admin/orders?q=1z999")).orders).toMatchObject([{ label: "#1001" }]);
});
