// Purchases while gateways, the database and the network fail. docs/conformance.md describes the method.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startFakeStripe } from "../../../../packages/payments-stripe/test/fake-stripe.ts";
import { startPlatform } from "../support/platform.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { auditMoney } from "./audit.ts";
import { purchase } from "./buyer.ts";
import { enrol, settingsFor } from "./customers.ts";
import { dice } from "./dice.ts";
import { startFleet } from "./fleet.ts";
import { SHOP_SETTINGS } from "./goods.ts";
import { auditKinds, countKinds } from "./kinds.ts";
import { auditLedgers } from "./ledgers.ts";
import { ids } from "./lists.ts";
import { disturbing, payRefunds, startReceiver } from "./outside.ts";
import { planPurchase } from "./plans.ts";
import { auditReports } from "./reports.ts";
import { KILLS, LANES, MOST_UNDER_WAY, PURCHASES, SEED } from "./size.ts";

const KILLS_PER_CRASH = 4;
const KILLS_PER_REVOCATION = 8;
/** How long the merchant takes to put in a new key. */
const REVOKED_MS = 3000;
/** A purchase that is stuck makes room for the next after this long, and goes on by itself. */
const PATIENCE_MS = 3000;
/** Longer than any lease or pause that the faults lead to. */
const STANDSTILL_MS = 180_000;

/** Gives how each run of each purchase has ended. */
async function buyAll(context, plans) {
  const runs = [];
  let underWay = 0;
  async function lane() {
    while (context.counts.purchases < plans.length) {
      const plan = plans[context.counts.purchases++];
      underWay++;
      const twice = (plan.runsTwice ? [1, 2] : [1]).map((run) => purchase(context, plan, run));
      const both = Promise.allSettled(twice).finally(() => underWay--);
      runs.push(both);
      await Promise.race([both, sleep(PATIENCE_MS)]);
      while (underWay >= MOST_UNDER_WAY) await sleep(100);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return (await Promise.all(runs)).flat();
}

async function breakThings(fleet, stripe, counts) {
  const { below } = dice(SEED, "failures");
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

/** Waits for as long as the gateways' pending work shrinks, and gives what is left of it. */
async function leftUndone({ query }, stripe) {
  const pending = [
    ...["checkouts", "orders", "outbox"].map((table) => `select id from ${table} where due_at is not null`),
    "select id from notes where group_key in ('late-void', 'closed-invoice', 'order-backlog')",
  ].join(" union all ");
  let [least, deadline] = [Infinity, Infinity];
  while (least > 0 && Date.now() < deadline) {
    await sleep(1000);
    await stripe.idle();
    const [{ n }] = query(`select count(*) as n from (${pending}) pending`);
    if (n < least) [least, deadline] = [n, Date.now() + STANDSTILL_MS];
  }
  return ids(query(pending));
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
  const stripe = await startFakeStripe({ disturb: disturbing(counts) });
  onTestFinished(() => stripe.close());
  const [platform, receiver] = await Promise.all([startPlatform(), startReceiver()]);
  const [agent, membersAgent] = await Promise.all([1, 2].map(() => platform.agent({ webhook_url: receiver.url })));
  const settings = { ...SHOP_SETTINGS, ...settingsFor(membersAgent) };
  const fleet = await startFleet({ database, replicas, payment: stripe.entry, settings });
  const club = await enrol(fleet.shop, membersAgent);
  const ended = new AbortController();
  onTestFinished(() => ended.abort());
  payRefunds(stripe, fleet, counts, ended.signal);

  const plans = Array.from({ length: PURCHASES }, (_, number) => planPurchase(number));
  const start = Date.now();
  const elapsed = () => Math.round((Date.now() - start) / 1000);
  const progress = setInterval(() => console.log(`${database}: ${counts.purchases} begun in ${elapsed()} s`), 60_000);
  onTestFinished(() => clearInterval(progress));
  const context = { gateways: fleet.gateways, agent, club, stripe, counts };
  const [runs] = await Promise.all([buyAll(context, plans), breakThings(fleet, stripe, counts)]);
  const bought = elapsed();
  const undone = await leftUndone(fleet, stripe);
  const settled = elapsed();

  const told = runs.flatMap(({ value }) => value ?? []);
  const planOf = new Map(plans.map((plan) => [plan.email, plan]));
  const orders = Array.from(fleet.rows("orders", "body"), ({ body }) => {
    const order = JSON.parse(body);
    return Object.assign(order, { plan: planOf.get(order.buyer.email) });
  });
  const members = [];
  for (const { email } of club.members)
    members.push({ id: email, balance: (await fleet.shop.admin(`/members/${email}`)).json.balance });
  const facts = {
    ...fleet,
    orders,
    members,
    ledger: stripe.ledger(),
    acknowledged: told.filter(({ id }) => id),
    canceled: new Set(told.filter(({ isCanceled }) => isCanceled).map(({ email }) => email)),
    webhooks: receiver.accepted,
    cards: [...club.deep, ...club.shallow],
  };
  const codes = facts.cards.flatMap(({ code }) => [code, code.replaceAll("-", "")]);
  const secrets = ["sk_test_", stripe.webhookSecret, ADMIN_TOKEN, "pm_card_", "_secret_", "tgc_access_", ...codes];
  // What is said of a revoked key shows that the search can find something.
  const kept = await fleet.kept([...secrets, "been revoked"]);
  const broken = Object.entries({
    "purchase never ended": runs.flatMap(({ reason }) => reason?.message ?? []),
    "work left undone": undone,
    ...auditMoney(facts),
    ...auditLedgers(facts),
    ...auditKinds(facts),
    ...(await auditReports(facts)),
    "secret kept": secrets.filter((secret) => kept.includes(secret)),
    // A gateway that sold nothing would break no other rule.
    "too few orders": orders.length > (PURCHASES - facts.canceled.size) * 0.8 ? [] : [orders.length],
  }).filter(([, found]) => found.length > 0);

  const notes = (prefix) => fleet.query(`select count(*) as n from notes where id like '${prefix}%'`)[0].n;
  const ledgers = { giftCardEntries: notes("gift-card-entry:"), ordersWithPoints: notes("personal.loyalty-entries:") };
  const kinds = countKinds(facts);
  console.log(database, {
    seed: SEED,
    ...counts,
    orders: orders.length,
    unacknowledged: orders.length - new Set(ids(facts.acknowledged)).size,
    ...ledgers,
    kinds,
    seconds: { bought, settled, audited: elapsed() },
    violations: Object.fromEntries(broken.map(([rule, found]) => [rule, found.length])),
  });
  expect(broken.map(([rule, found]) => [rule, found.slice(0, 20)])).toEqual([]);
  for (const [kind, count] of Object.entries(kinds)) expect(count, kind).toBeGreaterThan(0);
  for (const [name, count] of Object.entries(ledgers)) expect(count, name).toBeGreaterThan(PURCHASES * 0.2);
  expect(counts.pendingRefunds).toBeGreaterThan(0);
  expect(kept).toContain("been revoked");
});
