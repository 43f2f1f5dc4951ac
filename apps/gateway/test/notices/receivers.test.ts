// Receivers that are down, and webhooks that a later one has superseded.
import { expect, it, vi } from "vitest";
import { tillgate } from "../support/command.ts";
import { eventually } from "../support/eventually.ts";
import { allSent, listeningMerchant, MERCHANT } from "../support/notices.ts";
import { startPlatform } from "../support/platform.ts";
import { BUYER, gate, setUp, TRACKING } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";

async function withPlatformDown(settings = {}) {
  const platform = await startPlatform();
  const receiver = { status: 503 };
  const webhook_url = platform.host(async (response) => response.writeHead(await receiver.status).end());
  const { shop, create, complete } = await setUp("rest", { settings, agent: { webhook_url } });
  return {
    shop,
    receiver,
    host: new URL(webhook_url).host,
    attempts: () => platform.requestsTo(webhook_url).length,
    buy: async () => (await complete(await create())).order,
    waiting: async () => (await shop.admin("/waiting")).json,
    states: async ({ id }) =>
      (await shop.admin(`/orders/${id}`)).json.deliveries
        .filter(({ to }) => to === "platform")
        .map(({ state }) => state),
  };
}

it("names each receiver that has been down for a minute, and tries it again when asked", async () => {
  const merchant = await listeningMerchant();
  merchant.status = 502;
  const { shop, receiver, host, buy, waiting } = await withPlatformDown(merchant.settings);
  const mail = vi.spyOn(shop.parts.mailer, "send").mockRejectedValue(new Error("Greeting never received"));
  await buy();
  expect((await waiting()).receivers).toEqual([]);
  shop.advanceClock(60_000);
  const down = (name, count, last_error) => ({ name, waiting: count, oldest: { order_label: "#1001", last_error } });
  await eventually(async () =>
    expect((await waiting()).receivers).toMatchObject([
      down("Your mail server", 2, "Greeting never received"),
      down("Your webhook", 1, "The receiver answered HTTP 502."),
      down(host, 1, "The receiver answered HTTP 503."),
    ]),
  );

  // From here on nothing is due by itself.
  await eventually(async () => {
    for (const record of await shop.parts.store.due("outbox", Number.MAX_SAFE_INTEGER, 10)) {
      expect(record.underWay).toBeUndefined();
      const later = { ...record, revision: record.revision + 1, dueAt: shop.now() + 3_600_000 };
      await shop.parts.store.commit([{ kind: "outbox", record: later }]);
    }
  });
  const run = (...args) => tillgate([...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  const { stdout } = await run("waiting");
  expect(stdout).toMatch(new RegExp(`${host}: 1 waiting since .*, first for order #1001`));
  mail.mockRestore();
  receiver.status = merchant.status = 200;
  const ids = [...stdout.matchAll(/deliveries try (\S+)/g)].map(([, id]) => id);
  expect((await run("deliveries", "try", ids.pop())).status).toBe(0);
  for (const id of ids) await shop.admin(`/receivers/${id}/try`, {});
  await allSent(shop);
  expect([(await waiting()).receivers, (await shop.admin("/receivers/delivered/try", {})).status]).toEqual([[], 404]);
});

it.each([
  [BUYER.email, "550 5.1.1 User unknown", "failed", []],
  [BUYER.email, "501 Bad address syntax", "failed", []],
  [BUYER.email, "450 4.1.2 Recipient address rejected: Domain not found", "pending", []],
  [BUYER.email, "554 5.7.1 Relay access denied", "pending", ["email"]],
  [BUYER.email, "553 5.1.8 Sender address rejected", "pending", ["email"]],
  // Correcting the setting sends what waits.
  [MERCHANT, "550 5.1.1 User unknown", "pending", ["email"]],
])("takes an email to %s that meets %s for %s, with the receivers %j down", async (address, reply, state, down) => {
  const merchant = await listeningMerchant();
  merchant.refusals[address] = reply;
  const { shop, receiver, buy, waiting } = await withPlatformDown(merchant.settings);
  receiver.status = 200;
  await buy();
  await eventually(async () =>
    expect((await shop.admin(`/deliveries?state=${state}`)).json.deliveries).toMatchObject([
      { type: "email", last_error: expect.stringContaining(reply) },
    ]),
  );
  shop.advanceClock(60_000);
  expect((await waiting()).receivers.map(({ id }) => id)).toEqual(down);
});

it("takes what was given up off the overview when it is dismissed, and can still send it", async () => {
  const merchant = await listeningMerchant();
  merchant.refusals[BUYER.email] = "550 5.1.1 User unknown";
  const { shop, buy, waiting } = await withPlatformDown(merchant.settings);
  const [first, second] = [await buy(), await buy()];
  await eventually(async () => expect((await waiting()).given_up).toBe(2));
  const ids = [`mail_${first.id}`, `mail_${second.id}`];
  const dismiss = async (...ids) => (await shop.admin("/deliveries/dismiss", { ids })).status;
  expect([await dismiss(ids[0], "unknown"), await dismiss(ids[0], `evt_${first.id}_1`), await dismiss()]).toEqual([
    404, 409, 400,
  ]);
  expect((await waiting()).given_up).toBe(2);

  const dismissed = await tillgate(["deliveries", "dismiss", ...ids, ids[0], "--url", shop.url], {
    TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
  });
  expect([dismissed.stdout.trim(), (await waiting()).given_up, await dismiss(...ids)]).toEqual([
    "Dismissed: 2.",
    0,
    200,
  ]);
  delete merchant.refusals[BUYER.email];
  await shop.admin(`/deliveries/${ids[0]}/replay`, {});
  await eventually(() => expect(merchant.mailsTo(BUYER.email)).toHaveLength(1));
});

it("leaves an attempt that is under way its lease", async () => {
  const { shop, receiver, buy, attempts } = await withPlatformDown();
  const answer = gate();
  receiver.status = answer.opened.then(() => 200);
  const { id } = await buy();
  await eventually(() => expect(attempts()).toBe(1));
  const leased = await shop.parts.store.get("outbox", `evt_${id}_1`);
  expect((await shop.admin(`/receivers/${leased.receiver}/try`, {})).json).toEqual({ waiting: 1 });
  expect(await shop.parts.store.get("outbox", leased.id)).toEqual(leased);
  answer.open();
});

it("settles a webhook that was given up once a later one follows, also one that an earlier version has left", async () => {
  const { shop, receiver, buy, waiting, states } = await withPlatformDown();
  const order = await buy();
  await eventually(async () => {
    shop.advanceClock(24 * 3_600_000);
    expect((await waiting()).given_up).toBe(1);
  });
  const failed = await shop.parts.store.get("outbox", `evt_${order.id}_1`);
  receiver.status = 200;
  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await eventually(async () => expect(await states(order)).toEqual(["replaced", "delivered"]));
  expect((await waiting()).given_up).toBe(0);

  await shop.parts.store.commit([{ kind: "outbox", record: { ...failed, revision: failed.revision + 2 } }]);
  expect((await waiting()).given_up).toBe(1);
  await shop.restart();
  await eventually(async () => expect(await states(order)).toEqual(["replaced", "delivered"]));
});
