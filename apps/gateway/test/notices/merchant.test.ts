// What the merchant hears, by email and by their own webhook.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import { tillgate } from "../support/command.ts";
import { eventually } from "../support/eventually.ts";
import { allSent, listeningMerchant, MERCHANT, SECRET } from "../support/notices.ts";
import { BUYER, fullRequest, line, payment, setUp, TRACKING } from "../support/purchase.ts";
import { ADMIN_TOKEN, SETTINGS, scratchFolder, startShop } from "../support/shop.ts";
import { inOrder, publicShop } from "../support/strangers.ts";
import { stripeShop } from "../support/stripe.ts";

const flagsOf = async (shop) => (await shop.admin("/attention")).json.flags.map(({ type }) => type);

it("tells of an order once, with a link that holds no secret, and erases that with the buyer", async () => {
  const merchant = await listeningMerchant();
  const notices = { ...merchant.settings.notices, console_url: "http://localhost:9000/console" };
  const { shop, create, complete } = await setUp("rest", { settings: { ...merchant.settings, notices } });
  const { order } = await complete(await create(fullRequest(line("lamp", 2))));
  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await allSent(shop);
  await shop.restart();

  const link = `http://localhost:9000/console#/orders?id=${order.id}`;
  const [mail, ...more] = merchant.mailsTo();
  expect([mail.subject, more]).toEqual(["[Test Shop] New order #1001: $81.00", []]);
  for (const part of ["2 × Desk lamp: $70.00", "Total: $81.00", "12 Harbor Road", BUYER.email, link])
    expect(mail.text).toContain(part);
  expect(merchant.webhooks()).toMatchObject([
    {
      type: "order.placed",
      data: {
        console_url: link,
        order: {
          ...{ id: order.id, label: "#1001", total: 8100, currency: "USD", buyer: { email: BUYER.email } },
          line_items: [{ item_id: "lamp", quantity: 2 }],
          groups: [{ method: "shipping", destination: { street_address: "12 Harbor Road" } }],
        },
      },
    },
  ]);
  const { secret } = await shop.parts.store.get("orders", order.id);
  expect(mail.text + merchant.requests()[0].body).not.toContain(secret);
  expect(JSON.stringify(shop.query("select * from outbox")) + shop.logLines.join()).not.toContain(SECRET.slice(6));

  expect((await shop.admin("/buyers/erase", { email: BUYER.email })).json.orders).toBe(1);
  expect(shop.count("outbox")).toBe(0);
});

it("signs each attempt at its own time, under one id", async () => {
  const merchant = await listeningMerchant();
  merchant.status = 500;
  const { shop, create, complete } = await setUp("rest", { settings: merchant.settings });
  await complete(await create());
  await eventually(() => expect(shop.logLines.join()).toContain("a delivery failed"));
  merchant.status = 204;
  shop.advanceClock(120_000);
  await shop.admin("/receivers/merchant/try", {});
  await allSent(shop);
  const [first, last] = [0, -1].map((place) => merchant.requests().at(place).headers);
  expect(last["webhook-id"]).toBe(first["webhook-id"]);
  expect(last["webhook-timestamp"] - first["webhook-timestamp"]).toBeGreaterThanOrEqual(120);
  expect(merchant.webhooks().at(-1)).toEqual(merchant.webhooks()[0]);
});

it("tells of a dispute and its end once each, and lists it while it is open", async () => {
  const merchant = await listeningMerchant();
  const { shop, stripe, buy, deliverEvents } = await stripeShop("rest", { settings: merchant.settings });
  const { id, label } = await buy();
  const intent = stripe.ledger()[0].id;
  stripe.dispute(intent, "product_not_received");
  const opening = stripe.events.at(-1);
  await deliverEvents();
  await stripe.deliver(`${shop.url}/webhooks/stripe`, opening);
  const open = { order_id: id, order_label: label, amount: 4250, currency: "USD", status: "open" };
  expect((await shop.admin("/waiting")).json).toMatchObject({ disputes: [open], flags: 1 });
  const { stdout } = await tillgate(["waiting", "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  expect(stdout).toContain("Order #1001: $42.50 is disputed");
  await allSent(shop);

  stripe.closeDispute(intent, "lost");
  await deliverEvents();
  await allSent(shop);
  expect((await shop.admin("/waiting")).json.disputes).toEqual([]);
  const disputes = merchant.webhooks().filter(({ type }) => type !== "order.placed");
  expect(disputes).toMatchObject([{ type: "dispute.opened", data: { dispute: open } }, { type: "dispute.lost" }]);
  expect(merchant.mailsTo().filter(({ subject }) => !subject.includes("New order"))).toMatchObject([
    { subject: "[Test Shop] $42.50 of order #1001 is disputed", text: expect.stringContaining("on hold") },
    { subject: "[Test Shop] $42.50 of order #1001 is lost in a dispute" },
  ]);
});

it("bounds the emails about free orders and flags, and never those about paid orders", async () => {
  const merchant = await listeningMerchant();
  const budgets = { notices_per_hour: 1, emails_per_hour: 2 };
  const { shop, guest } = await publicShop({ ...merchant.settings, budgets });
  const client = await guest(1);
  async function order(item) {
    const { id } = await client.ask("create_checkout", { body: { line_items: [line(item)], buyer: BUYER } });
    await client.ask("complete_checkout", { id, body: payment() });
  }
  await inOrder(4, () => order("sampler"));
  await inOrder(2, () => order("font"));
  await allSent(shop);

  expect(await flagsOf(shop)).toEqual(["too_many_emails", "too_many_emails"]);
  const subjects = merchant.mailsTo().map(({ subject }) => subject.replace("[Test Shop] ", ""));
  expect(subjects.sort()).toEqual([
    "Needs your attention: too many emails",
    "New order #1001: $0.00",
    "New order #1005: $15.00",
    "New order #1006: $15.00",
  ]);
  expect(
    merchant
      .webhooks()
      .map(({ type }) => type)
      .sort(),
  ).toEqual([...Array(2).fill("flag.raised"), ...Array(6).fill("order.placed")]);
});

it("flags a public built-in shop that has no mail server, once, until it has one", async () => {
  const merchant = await listeningMerchant();
  const { shop } = await publicShop({ notices: { webhook: merchant.settings.notices.webhook } });
  await allSent(shop);
  await shop.restart();
  await allSent(shop);
  expect(await flagsOf(shop)).toEqual(["email_not_configured"]);
  expect(merchant.webhooks()).toMatchObject([
    { type: "flag.raised", data: { flag: { type: "email_not_configured" } } },
  ]);

  const settings = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  await shop.restart({ "tillgate.yaml": stringify({ ...settings, email: merchant.settings.email }) });
  expect(await flagsOf(shop)).toEqual([]);
});

it("fails the check of a public shop without a mail server, and of no other", async () => {
  const merchant = await listeningMerchant();
  const local = await startShop();
  const profile = await (await fetch(`${local.url}/.well-known/ucp`)).json();
  profile.ucp.supported_versions = undefined;
  // Its endpoints are beyond loopback, and not https, so the check calls none of them.
  const published = JSON.stringify(profile).replaceAll(local.url, "http://shop.example");
  const server = createServer((_, response) => response.setHeader("content-type", "application/json").end(published));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const publicUrl = `http://127.0.0.1:${server.address().port}`;

  async function check(settings, ...url) {
    const file = join(scratchFolder({ "tillgate.yaml": stringify({ ...SETTINGS, ...settings }) }), "tillgate.yaml");
    const flags = ["--config", file, "--only", "settings.email", "--item", "lamp", "--json"];
    const { status, stdout } = await tillgate(["check", ...url, ...flags]);
    return [status, JSON.parse(stdout).findings.find(({ check }) => check === "settings.email").status];
  }
  const checks = [check({}, publicUrl), check(merchant.settings, publicUrl), check({}, local.url), check({})];
  expect(await Promise.all(checks)).toEqual([
    [1, "fail"],
    [0, "pass"],
    [0, "pass"],
    [0, "warn"],
  ]);
});

it.each([
  [{ email: MERCHANT }, /notices\.email.*needs a mail server/],
  [{ webhook: { url: "https://hooks.example/", secret: "whsec_c2hvcnQ=" } }, /notices\.webhook\.secret.*24 to 64/],
  [{ webhook: { url: "https://hooks.example/", secret: "a password that is not base64 at all, and long" } }, /base64/],
  [{ webhook: { url: "https://me:pw@hooks.example/", secret: SECRET } }, /notices\.webhook\.url.*password/],
  [{ webhook: { url: "hooks", secret: SECRET } }, /notices\.webhook\.url.*http or https/],
])("does not start with the notices %j", async (notices, problem) => {
  // With a mail server no flag is raised, so even a start that should have failed sends nothing.
  const { email } = notices.email ? {} : (await listeningMerchant()).settings;
  await expect(publicShop({ email, notices })).rejects.toThrow(problem);
});

it("sends a test notice, says how each way fared, and leaves nothing behind", async () => {
  const merchant = await listeningMerchant();
  const [shop, unset] = await Promise.all([startShop(merchant.settings), startShop()]);
  merchant.status = 401;
  const tested = await tillgate(["notices", "test", "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  expect(tested).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/owner@shop.example +accepted\n.*HTTP 401/),
  });
  expect([merchant.mailsTo(), merchant.webhooks(), shop.count("outbox")]).toMatchObject([
    [{ subject: "[Test Shop] Test notice" }],
    [{ type: "notice.test" }],
    0,
  ]);
  expect(await unset.admin("/notices/test", {})).toMatchObject({ status: 409, json: { code: "not_allowed" } });
});
