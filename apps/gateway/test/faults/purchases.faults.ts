// Purchases while gateways, the database and the network fail. docs/conformance.md describes the method.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startFakeStripe } from "../../../../packages/payments-stripe/test/fake-stripe.ts";
import { startPlatform } from "../support/platform.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { audit } from "./audit.ts";
import { planPurchase, purchase } from "./buyer.ts";
import { enrol, settingsFor } from "./customers.ts";
import { dice } from "./dice.ts";
import { startFleet } from "./fleet.ts";

const seed = process.env.FAULT_SEED ?? "1";
const PURCHASES = Number(process.env.FAULT_PURCHASES ?? 2200);
const KILLS = Math.max(4, Math.round(PURCHASES / 75));
const KILLS_PER_CRASH = 4;
const KILLS_PER_REVOCATION = 8;
/** How long the merchant takes to put in a new key. */
const REVOKED_MS = 3000;
const AT_ONCE = 16;
/** A purchase that is stuck makes room for the next after this long, and goes on by itself. */
const PATIENCE_MS = 3000;
const STOCK = { lamp: 100_000, bulb: 100_000, print: Math.ceil(PURCHASES / 30) };

function disturbing(counts) {
  const { chance, pick, below } = dice(seed, "processor");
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

/** Fails some first attempts, and notes the webhooks that it has accepted. */
function receiverOn(platform) {
  const { chance } = dice(seed, "receiver");
  const [seen, accepted] = [new Set(), []];
  const url = platform.host((response, { headers: { "webhook-id": id } }) => {
    const fails = !seen.has(id) && chance(0.1);
    seen.add(id);
    if (!fails) accepted.push({ id });
    response.writeHead(fails ? 500 : 200).end();
  });
  return { url, accepted };
}

async function buyAll(context, plans) {
  const runs = [];
  async function lane() {
    while (context.counts.purchases < plans.length) {
      const plan = plans[context.counts.purchases++];
      const both = Promise.all((plan.runsTwice ? [1, 2] : [1]).map((run) => purchase(context, plan, run)));
      runs.push(both);
      await Promise.race([both, sleep(PATIENCE_MS)]);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return (await Promise.all(runs)).flat().filter(Boolean);
}

/** Pays the refunds that are pending, and delivers Stripe's reports of that until a gateway has taken each. */
async function payRefunds(stripe, { gateways }, counts, signal) {
  const { pick } = dice(seed, "refunds");
  let reports = [];
  while (!signal.aborted) {
    await sleep(1000);
    const pending = stripe.ledger().flatMap(({ refunds }) => refunds.filter(({ status }) => status === "pending"));
    for (const { id } of pending) stripe.payRefund(id);
    counts.pendingRefunds += pending.length;
    reports.push(...stripe.events.splice(0).filter(({ type }) => type === "refund.updated"));
    const deliveries = reports.map((event) => stripe.deliver(`${pick(gateways).url}/webhooks/stripe`, event));
    const results = await Promise.allSettled(deliveries);
    reports = reports.filter((_, index) => results[index].value !== 200);
  }
}

async function breakThings(fleet, stripe, counts) {
  const { below } = dice(seed, "failures");
  for (let kill = 1; kill <= KILLS; kill++) {
    while (counts.purchases < (PURCHASES * kill) / (KILLS + 1)) await sleep(10);
    await sleep(below(300));
    if (fleet.crashDatabase && kill % KILLS_PER_CRASH === 2) {
      await fleet.crashDatabase();
      counts.databaseCrashes++;
    }
    if (kill % KILLS_PER_REVOCATION === 3) {
      const key = stripe.rollKey();
      counts.revokedKeys++;
      await sleep(REVOKED_MS);
      await fleet.restartWithKey(key);
    }
    await fleet.killAndRestart(below(fleet.gateways.length));
    counts.kills++;
  }
}

test.each([
  { database: "PostgreSQL", replicas: 2 },
  { database: "SQLite", replicas: 1 },
])("no order and no cent is lost with $replicas on $database", async ({ database, replicas }) => {
  const counts = {
    purchases: 0,
    kills: 0,
    databaseCrashes: 0,
    revokedKeys: 0,
    disturbedCalls: 0,
    pendingRefunds: 0,
    retries: 0,
  };
  const [stripe, platform] = await Promise.all([startFakeStripe({ disturb: disturbing(counts) }), startPlatform()]);
  onTestFinished(() => stripe.close());
  const receiver = receiverOn(platform);
  const [agent, membersAgent] = await Promise.all([1, 2].map(() => platform.agent({ webhook_url: receiver.url })));
  const settings = settingsFor(membersAgent);
  const fleet = await startFleet({ database, replicas, stock: STOCK, payment: stripe.entry, settings });
  const club = await enrol(fleet.shop, membersAgent, PURCHASES);
  const ended = new AbortController();
  onTestFinished(() => ended.abort());
  payRefunds(stripe, fleet, counts, ended.signal);

  const plans = Array.from({ length: PURCHASES }, (_, number) => planPurchase(seed, number));
  const context = { seed, gateways: fleet.gateways, agent, club, counts };
  const [acknowledged] = await Promise.all([buyAll(context, plans), breakThings(fleet, stripe, counts)]);
  const unfinished = (table) => fleet.query(`select id from ${table} where due_at is not null`);
  await vi.waitFor(
    async () => {
      await stripe.idle();
      expect(["checkouts", "orders", "outbox"].flatMap(unfinished)).toEqual([]);
      expect(fleet.query("select id from notes where id like 'late-void:%'")).toEqual([]);
    },
    { timeout: 180_000, interval: 1000 },
  );

  const ledger = stripe.ledger();
  const cards = [...club.deep, ...club.shallow];
  const members = await Promise.all(
    club.members.map(async ({ email }) => ({
      email,
      balance: (await fleet.shop.admin(`/members/${email}`)).json.balance,
    })),
  );
  const broken = audit({
    query: fleet.query,
    ledger,
    acknowledged,
    webhooks: receiver.accepted,
    stock: STOCK,
    cards,
    members,
  });
  const entries = (pattern) => fleet.query(`select id from notes where id like '${pattern}'`).length;
  const ledgers = {
    giftCardEntries: entries("gift-card-entry:%"),
    ordersWithPoints: entries("personal.loyalty-entries:%"),
  };
  const orders = fleet.count("orders");
  const unacknowledged = orders - new Set(acknowledged.map(({ id }) => id)).size;
  const violations = Object.entries(broken).flatMap(([rule, found]) =>
    found.length > 0 ? [[rule, found.length]] : [],
  );
  console.log(database, {
    seed,
    ...counts,
    orders,
    unacknowledged,
    ...ledgers,
    violations: Object.fromEntries(violations),
  });
  expect(broken).toEqual(Object.fromEntries(Object.keys(broken).map((rule) => [rule, []])));
  // A gateway that sold nothing would break no rule.
  expect(orders).toBeGreaterThan(PURCHASES * 0.8);
  for (const count of Object.values(ledgers)) expect(count).toBeGreaterThan(PURCHASES * 0.2);
  expect([counts.pendingRefunds > 0, fleet.logs().includes("been revoked")]).toEqual([true, true]);

  const kept = fleet.logs() + fleet.dump();
  const codes = cards.flatMap(({ code }) => [code, code.replaceAll("-", "")]);
  const secrets = ["sk_test_", stripe.webhookSecret, ADMIN_TOKEN, "pm_card_", "_secret_", "tgc_access_", ...codes];
  expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
});
