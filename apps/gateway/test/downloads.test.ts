import { randomBytes, randomUUID } from "node:crypto";
import { rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { followLink } from "./support/buyer.ts";
import { eventually } from "./support/eventually.ts";
import { BUYER, fullRequest, line, setUp } from "./support/purchase.ts";

const DAY = 86_400_000;
const CONTENT = randomBytes(300_000);

const products = (file = "hidden-v2.zip") => `id,title,price,stock,requires_shipping,download_file
lamp,Desk lamp,35.00,10,true,
font,Typeface,15.00,,false,${file}
lesson,Lesson,20.00,,false,
`;

async function sell(file = undefined, settings = {}, agent = {}) {
  const files = { "products.csv": products(file), "downloads/hidden-v2.zip": CONTENT, "downloads/v3.zip": "third" };
  const all = await setUp("rest", { settings, files, agent });
  async function buy(...ids) {
    const lines = ids.map((id) => line(id));
    const request = ids.includes("lamp") ? fullRequest(...lines) : { line_items: lines, buyer: BUYER };
    const checkout = await all.complete(await all.create(request));
    const { read } = await followLink(checkout.order.permalink_url);
    const act = (action, body = {}) =>
      all.shop.admin(`/orders/${checkout.order.id}/${action}`, body, { "idempotency-key": randomUUID() });
    return { checkout, read, act, url: (await read()).downloads[0].url };
  }
  return { ...all, buy };
}

async function startServer(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

async function statusAt(url, method = "GET") {
  const response = await fetch(url, { method, headers: { connection: "close" } });
  await response.arrayBuffer();
  return response.status;
}
const flagsOf = async (shop) => (await shop.admin("/attention")).json.flags;

it("sends the file by a link of its own, and tells no platform of either", async () => {
  const webhooks = [];
  const platform = await startServer(async (request, response) => {
    webhooks.push({ id: request.headers["webhook-id"], body: await text(request) });
    response.end();
  });
  const { shop, client, buy } = await sell(undefined, {}, { webhook_url: `http://${platform}/orders` });
  const [{ checkout, url }, other] = [await buy("font"), await buy("font")];
  const response = await fetch(url);
  expect(Buffer.from(await response.arrayBuffer()).equals(CONTENT)).toBe(true);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-disposition": expect.stringContaining('attachment; filename="Typeface.zip"'),
    "content-length": "300000",
    "cache-control": "no-store",
  });

  const { id, permalink_url } = checkout.order;
  const [secret, orderSecret] = [url, permalink_url].map((link) => link.split("/").at(-1));
  const order = await client.ask("get_order", { id });
  expect(order.line_items).toMatchObject([{ status: "fulfilled" }]);
  await eventually(async () => expect(webhooks).toContainEqual({ id, body: expect.stringContaining("delivered") }));
  const told = JSON.stringify([
    checkout,
    order,
    await client.ask("search_catalog", { body: { query: "typeface" } }),
    await shop.parts.shop.catalog.find(["font"]),
    webhooks,
    shop.logLines,
  ]);
  expect(told).not.toContain(secret);
  expect(told + (await (await fetch(permalink_url)).text())).not.toContain("hidden");
  const guesses = [
    url.replace(secret, orderSecret),
    other.url.replace(other.checkout.order.id, id),
    permalink_url.replace(orderSecret, secret),
  ];
  for (const guess of guesses) expect(await statusAt(guess), guess).toBe(404);
});

it("ends the link with a refund, a cancellation or the order's own", async () => {
  const { shop, buy } = await sell();
  for (const [action, body, status] of [
    ["refund", { line_items: [{ id: "li_2" }] }, 200],
    ["refund", { line_items: [{ id: "li_1" }] }, 404],
    ["refund", { all: true }, 404],
    ["cancel", {}, 404],
  ]) {
    const { act, read, url } = await buy("font", "lamp");
    expect((await act(action, body)).status).toBe(200);
    expect([await statusAt(url), (await read()).downloads[0].url]).toEqual([status, status === 200 ? url : undefined]);
  }

  const { url } = await buy("font");
  shop.advanceClock(179 * DAY);
  expect(await statusAt(url)).toBe(200);
  shop.advanceClock(2 * DAY);
  expect(await statusAt(url)).toBe(404);
});

it("ends the link when its buyer is erased", async () => {
  const { shop, buy } = await sell();
  const erased = await buy("font");
  await eventually(async () => expect((await shop.admin("/buyers/erase", { email: BUYER.email })).status).toBe(200));
  expect(await statusAt(erased.url)).toBe(404);
});

it("no longer owes a line that was refunded, to the platform or from the shelf", async () => {
  const { shop, client, buy } = await sell(undefined, { shop: { stock_figure: "on_hand" } });
  const { act, checkout } = await buy("font", "lamp");
  expect((await act("refund", { line_items: [{ id: "li_2" }] })).json).toMatchObject({
    status: "delivered",
    refunded: 3850,
  });
  expect(await client.ask("get_order", { id: checkout.order.id })).toMatchObject({
    line_items: [{ status: "fulfilled" }, { status: "removed", quantity: { original: 1, total: 0 } }],
    fulfillment: { expectations: [{ method_type: "digital" }] },
    adjustments: [{ line_items: [{ id: "li_2", quantity: -1 }] }],
  });
  expect((await shop.admin("/stock?id=lamp")).json.items).toMatchObject([{ on_hand: 10, owed: 0 }]);
  await act("cancel");
  expect((await shop.admin("/stock?id=lamp")).json.items).toMatchObject([{ on_hand: 10, owed: 0, for_sale: 10 }]);
});

it("follows a file that has been replaced, and outlasts its item", async () => {
  const { shop, buy } = await sell();
  const { url } = await buy("font");
  const sizeSent = async () =>
    (await (await fetch(url, { headers: { connection: "close" } })).arrayBuffer()).byteLength;
  await shop.restart({ "products.csv": products("v3.zip") });
  expect(await sizeSent()).toBe(5);
  await shop.restart({ "products.csv": "id,title,price\nlamp,Desk lamp,35.00" });
  expect(await sizeSent()).toBe(CONTENT.length);
});

it("warns of a file that is missing, and shows no link for it", async () => {
  const { shop, buy } = await sell("misspelt.zip");
  expect(shop.warnings).toEqual([expect.stringContaining('names "misspelt.zip", which')]);
  const { read, act } = await buy("font", "lesson");
  expect(await read()).toMatchObject({ status: "unfulfilled", downloads: [{ state: "unsent" }, { state: "unsent" }] });
  await act("deliver");
  expect(await read()).toMatchObject({ status: "delivered", downloads: [{ state: "sent" }, { state: "sent" }] });
});

it("flags a file that has gone since it was bought, or that leads out of the folder", async () => {
  const { shop, buy } = await sell(undefined, { budgets: { downloads_per_link: 2 } });
  const { url } = await buy("font");
  const statuses = [];
  for (const target of ["gone.zip", "../products.csv", "v3.zip"]) {
    const path = join(shop.folder, "downloads/hidden-v2.zip");
    rmSync(path);
    symlinkSync(target, path);
    statuses.push(await statusAt(url));
  }
  expect(statuses).toEqual([503, 503, 200]);
  expect(await flagsOf(shop)).toMatchObject([
    { type: "download_failed", content: expect.stringContaining("no such file") },
  ]);
});

it("still owes a download whose host refuses the gateway", async () => {
  const host = await startServer((_, response) => response.writeHead(403).end());
  const { shop, buy } = await sell(`http://${host}/hidden.zip`);
  const { read } = await buy("font");
  expect(await read()).toMatchObject({ status: "unfulfilled", downloads: [{ state: "unsent" }] });
  expect(await flagsOf(shop)).toMatchObject([{ content: expect.stringMatching(/got no link .* answered 403/) }]);
});

it("passes a file on from its URL, and tells only the merchant why it could not", async () => {
  let fault = ["", 0];
  const host = await startServer(({ url, headers }, response) => {
    if (url.startsWith("/hidden")) return response.writeHead(302, { location: "/moved" }).end();
    if (fault[1] > 0) return response.writeHead(fault[1], { "content-type": fault[0] }).end("Sign in");
    const isKnown = headers.authorization === `Basic ${btoa("shop:pass")}`;
    response.writeHead(isKnown ? 200 : 401, { "content-type": "application/zip", "x-origin": "hidden" }).end(CONTENT);
  });
  const { shop, buy } = await sell(`http://shop:pass@${host}/hidden.zip?key=1`);
  const { url } = await buy("font");
  const response = await fetch(url, { redirect: "manual" });
  expect(Buffer.from(await response.arrayBuffer()).equals(CONTENT)).toBe(true);
  expect([...response.headers].join()).toMatch(/^(?!.*hidden).*Typeface\.zip.*application\/zip/);

  for (fault of [
    ["text/plain", 403],
    ["text/html", 200],
  ]) {
    expect(await statusAt(url)).toBe(503);
    shop.advanceClock(DAY);
  }
  const flags = JSON.stringify(await flagsOf(shop));
  for (const cause of ["answered 403", "leads to a web page"]) expect(flags).toContain(cause);
  expect(flags + shop.logLines.join()).not.toMatch(/hidden|shop:pass/);
});

it("breaks off when the file does, and frees the places of readers who leave", async () => {
  const sending = [];
  const host = await startServer((_, response) => {
    sending.push(response);
    response.writeHead(200).write("begun");
  });
  const { buy } = await sell(`http://${host}/a.zip`);
  const { url } = await buy("font");
  const open = [];
  while (open.length < 4) open.push(await fetch(url));
  expect(await statusAt(url)).toBe(429);

  // The first request was the purchase's.
  sending[1].destroy();
  await expect(open[0].text()).rejects.toThrow();
  for (const { body } of open.slice(1)) await body.cancel();
  await eventually(async () => expect(sending.every(({ destroyed }) => destroyed)).toBe(true));
  const again = await fetch(url);
  sending.at(-1).end(" and ended");
  expect(await again.text()).toBe("begun and ended");
});

it("holds a link and an address to their budgets, which looking does not spend", async () => {
  const { shop, buy } = await sell(undefined, { budgets: { downloads_per_link: 2, downloads_per_hour: 4 } });
  const [first, second] = [(await buy("font")).url, (await buy("font")).url];
  const statuses = [await statusAt(first, "HEAD")];
  for (const url of [first, first, first, second, second]) statuses.push(await statusAt(url));
  expect(statuses).toEqual([200, 200, 200, 429, 200, 429]);
  shop.advanceClock(DAY);
  expect(await statusAt(first)).toBe(200);
});
