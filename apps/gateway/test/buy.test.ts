import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { purchase } from "../src/cli/purchase.ts";
import { tillgate } from "./support/command.ts";
import { rewritten, startClientPlatform, startFrontedShop } from "./support/front.ts";
import { startPlatform } from "./support/platform.ts";
import { ADDRESS, BUYER } from "./support/purchase.ts";
import { PRODUCTS, scratchFolder, startShop } from "./support/shop.ts";

const buy = (shop, ...flags) => tillgate(["buy", shop.publicUrl, "--item", "lamp", ...flags]);
const options = { item: "lamp", quantity: 1, buyer: BUYER, address: ADDRESS, token: "success_token", say() {} };

test("it shows each step, and the shop's words stay text", async () => {
  const shop = await startShop({}, { files: { "products.csv": PRODUCTS.replace("Desk lamp", "Desk\u202elamp") } });
  const { status, stdout } = await buy(shop, "--quantity", "2");
  expect(stdout).toMatch(
    /release 2026-08-25.*> create_checkout over rest.*2 × Desk.?lamp.*> complete_checkout over rest/s,
  );
  expect(stdout).toContain("Order #1001 is placed, for $74.00");
  expect(stdout).not.toContain("\u202e");
  expect([status, shop.charges()]).toEqual([0, [7400]]);
});

test("--json prints only the final checkout, over the transport and release that were asked for", async () => {
  const { shop, front } = await startFrontedShop();
  for (const [transport, release] of [
    ["mcp", "2026-01-23"],
    ["a2a", "2026-04-08"],
  ]) {
    const { status, stdout, stderr } = await buy(shop, "--json", "--transport", transport, "--release", release);
    expect([status, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toMatchObject({ status: "completed", ucp: { version: release } });
    expect(front.calls().at(-1)).toBe(`${transport} complete_checkout`);
  }
});

test("without an order it fails and says why", async () => {
  const shop = await startShop();
  const abroad = { buyer: BUYER, address: { ...ADDRESS, address_country: "FR" } };
  const folder = scratchFolder({ "abroad.json": JSON.stringify(abroad), "typo.json": '{"buyer": {"mail": "a"}}' });
  const results = await Promise.all([
    buy(shop, "--token", "fail_token", "--json"),
    buy(shop, "--token", "escalate_token"),
    buy(shop, "--item", "clock"),
    buy(shop, "--buyer", join(folder, "abroad.json")),
    buy(shop, "--buyer", join(folder, "typo.json")),
  ]);
  expect(results.map(({ status }) => status)).toEqual([1, 1, 1, 1, 1]);
  expect(JSON.parse(results[0].stdout).messages).toMatchObject([{ code: "payment_failed" }]);
  expect(results.map(({ stderr }) => stderr)).toEqual(
    [/declined/, /buyer goes on at http/, /sold out|out of stock/, /incomplete.*does not deliver/, /"mail"/].map(
      (text) => expect.stringMatching(text),
    ),
  );
  expect(shop.charges()).toEqual([]);
});

test("away from loopback it first asks for all that it needs", async () => {
  const { status, stderr } = await tillgate(["buy", "https://shop.invalid", "--item", "lamp"]);
  expect(status).toBe(1);
  expect(stderr).toContain("--profile; --key or --api-key; --buyer; --token; --yes, or a terminal");
});

test("a total that is not confirmed is not paid", async () => {
  const [shop, platform] = await Promise.all([startShop(), startClientPlatform()]);
  const confirm = vi.fn(async () => false);
  const { checkout } = await purchase(await platform.clientOf(shop), { ...options, confirm });
  expect(confirm).toHaveBeenCalledWith(`Pay $42.50 to ${new URL(shop.url).host} for 1 × Desk lamp?`);
  expect([checkout.status, shop.charges()]).toEqual(["canceled", []]);
});

test("it picks the cheapest shipping at a business that picks none", async () => {
  const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
  const client = await platform.clientOf(shop);
  front.rule = async ({ operation }, forward) =>
    rewritten(await forward(), ({ fulfillment }) => {
      const [group] = fulfillment.methods[0].groups;
      if (operation === "create_checkout")
        Object.assign(group, { selected_option_id: null, options: group.options.reverse() });
    });
  await purchase(client, { ...options, confirm: async () => true });
  const update = front.requests.find(({ operation }) => operation === "update_checkout");
  expect(update.json.fulfillment.methods[0]).toMatchObject({
    line_item_ids: ["li_1"],
    groups: [{ selected_option_id: "ground" }],
  });
  expect(shop.charges()).toEqual([4250]);
});

test("`tillgate profile` writes a key and profiles to buy with, and never overwrites the key", async () => {
  const [shop, platform] = await Promise.all([startShop(), startPlatform()]);
  const folder = scratchFolder();
  // The older releases' profiles are left unpublished here, so this one must not link them.
  const url = platform.host((response, { path }) => {
    const { ucp, keys } = JSON.parse(readFileSync(join(folder, "public", path)));
    response.end(JSON.stringify({ ucp: { ...ucp, supported_versions: undefined }, keys }));
  });
  const key = join(folder, "key.json");
  expect((await tillgate(["profile", url, folder])).stdout).toContain(`--profile ${url} --key ${key}`);
  expect(statSync(key).mode & 0o777).toBe(0o600);
  expect((await tillgate(["profile", url, folder])).status).toBe(1);
  expect((await buy(shop, "--profile", url, "--key", key)).status).toBe(0);
});

test("it buys where the profile is bare and a checkout is never ready, and objects to a total that has changed", async () => {
  const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
  front.rule = async ({ operation }, forward) =>
    rewritten(await forward(), ({ ucp, ...body }) => {
      if (!operation) return ucp;
      if (operation === "complete_checkout") return { ucp, ...body, totals: [{ type: "total", amount: 425_000 }] };
      return { ucp: { ...ucp, payment_handlers: {} }, ...body, status: "incomplete" };
    });
  const { checkout, problem } = await purchase(await platform.clientOf(shop), {
    ...options,
    confirm: async () => true,
  });
  expect([checkout.status, problem]).toEqual(["completed", "The order's total is $4,250.00, not the agreed $42.50."]);
});
