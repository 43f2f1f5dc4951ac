// Every admin route and every merchant tool, with each role. A new one fails here until it has its row.
import { raiseFlag } from "@tillgate/operations";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { startMcpServer } from "../../../packages/assistant/test/mcp-server.ts";
import { ROUTES } from "../src/admin/routes/index.ts";
import { followLink } from "./support/buyer.ts";
import { buying, pickUpAt, setUpEurope } from "./support/europe.ts";
import { eventually } from "./support/eventually.ts";
import { BUYER, line, payment, setUp, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN, OPEN_ACCESS } from "./support/shop.ts";
import { hire, holding } from "./support/staff.ts";

const ROLES = ["view", "fulfil", "manage"];
const MORE_LAMPS = { items: [{ id: "lamp", add: 5 }] };

/** The least role, and for a change a sound body. */
const ROUTE_ROLES = {
  "GET /overview": ["view"],
  "GET /platforms": ["view"],
  "GET /calls": ["view"],
  "GET /lost-sales": ["view"],
  "GET /metrics": ["view"],
  "GET /deliveries": ["view"],
  "GET /deliveries/failed": ["view"],
  "POST /deliveries/:id/replay": ["fulfil"],
  "POST /deliveries/dismiss": ["manage"],
  "GET /waiting": ["view"],
  "POST /receivers/:id/try": ["fulfil"],
  "POST /notices/test": ["manage"],
  "GET /attention": ["view"],
  "POST /attention/:id/dismiss": ["manage"],
  "GET /orders": ["view"],
  "GET /orders/:id": ["view"],
  "POST /orders/:id/ship": ["fulfil", TRACKING],
  "GET /orders/:id/packing-slips": ["view"],
  "POST /orders/:id/track": ["fulfil", { tracking_number: "1Z998" }],
  "POST /orders/:id/return": ["fulfil"],
  "POST /orders/:id/deliver": ["fulfil"],
  "POST /orders/:id/ready": ["fulfil"],
  "POST /orders/:id/collect": ["fulfil"],
  "POST /orders/:id/refund": ["manage", { amount: 100 }],
  "POST /orders/:id/credit": ["manage", { amount: 100 }],
  "POST /orders/:id/cancel": ["manage"],
  "POST /orders/:id/release": ["manage"],
  "GET /invoices": ["view"],
  "POST /invoices/:id/pay": ["manage", { reference: "Transfer 1" }],
  "POST /invoices/:id/repay": ["manage", { reference: "Transfer 2" }],
  "POST /invoices/:id/reverse": ["manage", { reference: "Transfer 1" }],
  "GET /approvals": ["view"],
  "POST /approvals/grant": ["manage", { email: BUYER.email }],
  "POST /approvals/withdraw": ["manage", { email: BUYER.email }],
  "GET /export/orders": ["view"],
  "GET /export/lines": ["view"],
  "GET /export/refunds": ["view"],
  "GET /export/tax": ["view"],
  "GET /products": ["view"],
  "GET /stock": ["view"],
  "POST /stock": ["fulfil", MORE_LAMPS],
  "GET /gift-cards": ["view"],
  "POST /gift-cards": ["manage", { amount: 2500 }],
  "GET /gift-cards/outstanding": ["view"],
  "POST /gift-cards/find": ["view"],
  "GET /gift-cards/:id": ["view"],
  "POST /gift-cards/:id/disable": ["manage"],
  "GET /holds": ["view"],
  "GET /members/:id": ["view"],
  "POST /holds/:id/end": ["fulfil"],
  "GET /shop": ["view"],
  "GET /audit": ["manage"],
  "GET /keys": ["manage"],
  "POST /keys/rotate": ["manage"],
  "POST /keys/:id/revoke": ["manage"],
  "POST /buyers/erase": ["manage", { email: BUYER.email }],
  "GET /staff": ["manage"],
  "POST /staff": ["manage", { name: "Night shift", role: "manage" }],
  "POST /staff/:id/revoke": ["manage"],
};

/** The least role, and sound arguments. */
const toolRoles = ({ orders: order, attention: flag, holds: hold }) => ({
  builtin__calculator: ["view", { expression: "6 * 7" }],
  builtin__query_knowledge_graph: ["view", { entity: "lamp" }],
  knowledge__list_kbs: ["view"],
  knowledge__get_mindmap: ["view"],
  knowledge__query_kb: ["view", { query: "returns" }],
  orders__list_orders: ["view"],
  orders__show_order: ["view", { order }],
  orders__ship_order: ["fulfil", { order, ...TRACKING }],
  orders__track_order: ["fulfil", { order, tracking_number: "1Z998" }],
  orders__return_order: ["fulfil", { order }],
  orders__deliver_order: ["fulfil", { order }],
  orders__ready_order: ["fulfil", { order }],
  orders__collect_order: ["fulfil", { order }],
  orders__credit_order: ["manage", { order, amount: 100, idempotency_key: "credit" }],
  orders__refund_order: ["manage", { order, amount: 100, idempotency_key: "refund" }],
  orders__cancel_order: ["manage", { order }],
  orders__release_order: ["manage", { order }],
  orders__list_flags: ["view"],
  orders__dismiss_flag: ["manage", { id: flag }],
  orders__list_holds: ["view"],
  orders__end_hold: ["fulfil", { checkout_id: hold }],
  orders__list_stock: ["view"],
  orders__change_stock: ["fulfil", { ...MORE_LAMPS, idempotency_key: "stock" }],
  debug__recent_tool_calls: ["manage"],
  debug__preview_caller: ["manage", { proof: "none" }],
  sql__list_tables: ["manage"],
  sql__describe_table: ["manage", { table: "prices" }],
  sql__query: ["manage", { sql: "select 1" }],
  // The merchant's own, and attached servers': with a role, and without.
  custom__label: ["fulfil"],
  custom__reprice: ["manage"],
  open__web_search: ["view", { query: "lamps" }],
  closed__web_search: ["manage", { query: "lamps" }],
});

const OWN_TOOLS = `export default [
  { name: "label", staffRole: "fulfil", description: "Prints a label", execute: (_, { asker }) => asker.role },
  { name: "reprice", description: "Changes a price", execute: () => "done" },
]`;

const queryFor = (path) => (path.includes("/export/") ? "?from=2020-01-01&to=2099-12-31" : "");
const isEnough = (role, least) => ROLES.indexOf(role) >= ROLES.indexOf(least);
const refusal = (role, least) => `This needs the role ${least}. Your token has the role ${role}.`;

/** A shop with something for each change to act on. `ids` go by the first segment of a route's path. */
async function busyShop(options = {}) {
  const { shop, create, complete } = await setUp("rest", {
    ...options,
    settings: { ...options.settings, gift_cards: {} },
  });
  const { order } = await complete(await create());
  const challenged = await create();
  await (await followLink(challenged.continue_url)).complete(payment("escalate_token"));
  const runtime = { store: shop.parts.store, now: shop.now, log: pino({ enabled: false }) };
  await raiseFlag(runtime, "flag", { type: "refund_failed", content: "A refund has failed." });
  const key = `${challenged.id}_1`;
  await raiseFlag(runtime, key, {
    type: "completion_stalled",
    content: "",
    checkout_id: challenged.id,
    payment_key: key,
  });
  const read = async (path) => (await shop.admin(path)).json;
  const giftCard = (await shop.admin("/gift-cards", { amount: 100 }, { "idempotency-key": "first" })).json;
  const ids = {
    orders: order.id,
    invoices: order.id,
    deliveries: (await read(`/orders/${order.id}`)).deliveries[0].id,
    attention: "flag",
    receivers: "email",
    "gift-cards": giftCard.id,
    holds: challenged.id,
    keys: (await read("/keys")).keys[0].kid,
    staff: (await hire(shop, "view", "Seasonal help")).id,
  };
  return {
    shop,
    ids,
    giftCard,
    /** All that a change could have touched. */
    state: async () => ({
      views: await Promise.all(["/orders", "/stock", "/holds", "/attention", "/keys", "/gift-cards"].map(read)),
      staff: (await read("/staff")).staff.map(({ id, revoked_at }) => [id, revoked_at]),
      ledger: shop.ledger(),
    }),
    /** What `work` returns, and the entries that it has added to the audit log. */
    async watching(work) {
      const entries = async () => (await read("/audit?limit=200")).entries;
      const earlier = (await entries()).map(({ id }) => id);
      return { ...(await work()), entered: (await entries()).filter(({ id }) => !earlier.includes(id)) };
    },
  };
}

const holderOf = async (shop, role) =>
  role === "admin" ? { name: "Admin token", role: "manage", ...holding(shop, ADMIN_TOKEN) } : hire(shop, role);

it("has a row for every route", () => {
  expect(ROUTES.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(ROUTE_ROLES).sort());
});

describe.each([...ROLES, "admin"])("%s", (who) => {
  /** `call` answers for one row. Refusals come first, while each of the calls would still change something. */
  async function tryAll({ shop, state, watching }, rows, call) {
    const member = await holderOf(shop, who);
    const { name, role } = member;
    const [before, attempts] = [await state(), new Map()];
    for (const [row, [least]] of Object.entries(rows).filter(([, [least]]) => !isEnough(role, least))) {
      const { refused, isChange, entered } = await watching(() => call(member, row));
      expect(refused, row).toBe(refusal(role, least));
      expect(entered, row).toMatchObject(isChange ? [{ outcome: "forbidden", by: { name }, role }] : []);
      attempts.set(row, entered[0]?.action);
    }
    expect(await state()).toEqual(before);

    for (const [row, [least]] of Object.entries(rows)) {
      const caller = isEnough(role, least) ? member : await holderOf(shop, "admin");
      const { refused, isSound, entered } = await watching(() => call(caller, row));
      expect({ refused, isSound }, row).toEqual({ refused: undefined, isSound: true });
      for (const { by, action } of entered) {
        // A change has one name in the log, whether it is refused or not.
        expect([by.name, action], row).toEqual([caller.name, attempts.get(row) ?? action]);
      }
    }
    expect(await state()).not.toEqual(before);
    return member;
  }

  it("is refused the routes above its role, which change nothing, and is served the others", async () => {
    const busy = await busyShop({ settings: { customers: {}, invoices: { how_to_pay: "By transfer." } } });
    const bodies = {
      "POST /deliveries/dismiss": { ids: [busy.ids.deliveries] },
      "POST /gift-cards/find": { code: busy.giftCard.code },
    };
    await tryAll(busy, ROUTE_ROLES, async ({ token }, row) => {
      const [method, path] = row.split(" ");
      const response = await fetch(
        `${busy.shop.url}/admin${path.replace(":id", busy.ids[path.split("/")[1]])}${queryFor(path)}`,
        {
          method,
          headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": row },
          body: method === "POST" ? JSON.stringify(bodies[row] ?? ROUTE_ROLES[row][1] ?? {}) : undefined,
        },
      );
      const text = await response.text();
      return {
        refused: response.status === 403 ? JSON.parse(text).content : undefined,
        isChange: method === "POST",
        // 409 is for an order whose state rules the change out. No receiver is down, so none can be tried.
        isSound:
          [200, 409].includes(response.status) ||
          /Nothing waits for that receiver|no loyalty program/.test(text) ||
          text,
      };
    });
  });

  it("is listed only the tools of its role, and is refused the others, which change nothing", async () => {
    const server = await startMcpServer();
    onTestFinished(server.close);
    const mcps = [
      { name: "open", url: server.url, staff_role: "view" },
      { name: "closed", url: server.url },
    ];
    const busy = await busyShop({
      settings: { assistant: { sql: { url: "own.db" }, tools: "tools", knowledge: "knowledge", mcps } },
      files: { "own.db": "", "tools/own.mjs": OWN_TOOLS, "knowledge/help/returns.md": "# Returns\n\nWithin 30 days." },
    });
    const rows = toolRoles(busy.ids);
    const member = await tryAll(busy, rows, async ({ tool }, name) => {
      const { error } = await tool(name, rows[name][1]);
      return {
        refused: error?.code === "FORBIDDEN" ? error.message : undefined,
        isChange: /^(orders|custom)__/.test(name),
        isSound: error === undefined || error.code === "EXECUTION_FAILED" || error,
      };
    });
    const open = Object.keys(rows).filter((name) => isEnough(member.role, rows[name][0]));
    expect((await member.tools()).sort()).toEqual(open.sort());
    expect(server.state.queries).toHaveLength(2);
  });
});

it("offers each role only its own changes to an order, and the buyer's link only to manage", async () => {
  const { shop, create, complete } = await setUpEurope();
  const { order } = await complete(await create(buying(pickUpAt("emden"), line("kanne"))));
  const secret = order.permalink_url.split("/").at(-1);
  const [view, fulfil, manage] = await Promise.all(ROLES.map((role) => hire(shop, role)));
  // This event's tracking URL is the buyer's link.
  const changed = (await fulfil.admin(`/orders/${order.id}/ready`, {})).json;
  expect([changed.actions, JSON.stringify(changed).includes(secret)]).toEqual([["collect"], false]);

  for (const [member, actions] of [
    [view, []],
    [fulfil, ["collect"]],
    [manage, ["collect", "refund", "credit", "cancel"]],
  ]) {
    const answers = [
      (await member.admin(`/orders/${order.id}`)).json,
      (await member.admin("/orders")).json.orders[0],
      (await member.admin(`/orders?q=${order.id}`)).json.orders[0],
      JSON.parse((await member.tool("orders__show_order", { order: order.id })).text),
      JSON.parse((await member.tool("orders__list_orders")).text).orders[0],
    ];
    for (const answer of answers) {
      expect([answer.actions, JSON.stringify(answer).includes(secret)]).toEqual([actions, member === manage]);
    }
  }
  for (const [row] of Object.entries(ROUTE_ROLES).filter(
    ([row, [least]]) => least === "view" && row.startsWith("GET"),
  )) {
    const url = `${shop.url}/admin${row.slice(4).replace(":id", order.id)}${queryFor(row)}`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${view.token}` } });
    expect(await response.text(), row).not.toContain(secret);
  }
});

it("shows below manage no whole id of a cart or checkout, which would open an unsigned one, and enters each export", async () => {
  const { shop, ids } = await busyShop({ settings: OPEN_ACCESS });
  const cart = await fetch(`${shop.url}/ucp/v1/carts`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ line_items: [line("lamp")] }),
  });
  const whole = /(chk|cart)_[\w-]{22}/;
  const { id } = await cart.json();
  await eventually(async () => expect(JSON.stringify((await shop.admin("/calls")).json)).toContain(id));

  const { token, tool, admin } = await hire(shop, "fulfil");
  for (const [row, [least]] of Object.entries(ROUTE_ROLES)) {
    if (least !== "view") continue;
    const url = `${shop.url}/admin${row.slice(4).replace(":id", ids.orders)}${queryFor(row)}`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    expect.soft(await response.text(), row).not.toMatch(whole);
  }
  for (const [name, [least, args]] of Object.entries(toolRoles(ids))) {
    if (least === "view" && name.startsWith("orders"))
      expect.soft((await tool(name, args)).text, name).not.toMatch(whole);
  }
  const [hold] = (await admin("/holds")).json.holds;
  expect((await admin(`/holds/${hold.checkout_id}/end`, {})).json).toEqual(hold);
  expect((await shop.admin("/holds")).json.holds).toEqual([]);

  const exports = (await shop.admin("/audit")).json.entries.filter(({ action }) => action === "books.export");
  expect(exports.map(({ target }) => target).sort()).toEqual(["lines", "orders", "refunds", "tax"]);
  expect(exports[0]).toMatchObject({
    by: { name: "The fulfil desk" },
    details: { from: "2020-01-01", to: "2099-12-31" },
  });
});

it("does not show staff the buyer's link where it stands in for an unknown carrier's", async () => {
  const { shop, create, complete } = await setUp();
  const { order } = await complete(await create());
  const { json } = await (await hire(shop, "fulfil")).admin(`/orders/${order.id}/ship`, { tracking_number: "T1" });
  expect(json.under_way).toMatchObject([{ tracking_url: json.permalink_url }]);
  expect(JSON.stringify(json)).not.toContain(order.permalink_url);
});
