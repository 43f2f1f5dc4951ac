import { join } from "node:path";
import { shopContract } from "@tillgate/contracts";
import { expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { consentFor } from "../src/cli/check-shop.ts";
import { adviceFor } from "../src/cli/check-shop-advice.ts";
import { examineShop } from "../src/cli/check-shop-run.ts";
import { startExample } from "./shops/http-example.ts";
import { tillgate } from "./support/command.ts";
import { ADDRESS } from "./support/purchase.ts";
import { SETTINGS, scratchFolder } from "./support/shop.ts";

async function example(...edits) {
  const started = await startExample(...edits);
  onTestFinished(started.stop);
  return started;
}

function checkShop(shop, ...flags) {
  const folder = scratchFolder({ "tillgate.yaml": stringify({ ...SETTINGS, shop }) });
  return tillgate(["check-shop", "--config", join(folder, "tillgate.yaml"), ...flags], { DATABASE_URL: "" });
}

async function failuresOf({ settings }, wanted = {}) {
  const report = await examineShop(
    { ...settings, timeout: 10_000 },
    "USD",
    { destination: ADDRESS, ...wanted },
    () => {},
  );
  return report.checks
    .flatMap(({ ok, name, problem, advice }) => (ok ? [] : `${name}: ${problem} ${advice}`))
    .join("\n");
}

it("passes the example with items from its catalog, and leaves no live order", async () => {
  const { settings, staff } = await example();
  const { status, stdout } = await checkShop(settings, "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { ok: true, item: "mug", other_item: "teapot" }]);
  expect(JSON.parse(stdout).checks).toHaveLength(shopContract.length + 6);
  expect(stdout).not.toContain("skipped");
  expect(new Set((await staff("orders")).map(({ canceled }) => canceled))).toEqual(new Set([true]));
});

it("exits non-zero on a failure, and says what to change", async () => {
  const { settings } = await example(["<= 300", "<= Infinity"]);
  const { status, stdout } = await checkShop(settings, "--item", "teapot", "--other-item", "mug");
  expect([status, stdout.match(/^FAIL.*/gm)]).toEqual([1, ["FAIL  refuses an old timestamp"]]);
  expect(stdout).toContain("To change: Answer 401 when Tillgate-Timestamp");
});

it("goes beyond loopback only when told to", async () => {
  const far = new URL("https://shop.example");
  await expect(consentFor(far, { yes: false, isTerminal: false })).rejects.toThrow("Add --yes");
  await expect(consentFor(far, { yes: true, isTerminal: false })).resolves.toBeUndefined();
});

it.each([
  [
    "checks no signature",
    ['same(headers["tillgate-signature"], expected)', "true"],
    "another token's signature got HTTP 200",
  ],
  ["forgets keys", ["if (!answersByKey.has(sale.key))", ""], "One key gave 3 orders"],
  ["takes any total", ["quote(sale).total !== sale.total", "false"], "placed at the wrong total"],
  ["oversells", ["wanted(item_id) >", "0 >"], "An order was placed for more than is in stock"],
  ["restocks twice", ["if (!order.canceled)", ""], "return the stock only once"],
  ["writes prices as text", ["unit_price: price", "unit_price: String(price)"], "lines[0].unit_price"],
  ["has another currency", ['"USD",\n    features', '"EUR", features'], "/v1/describe is in EUR"],
  ["has no catalog to pick from", ['"catalog", ', ""], "Name with --item"],
])("fails a back end that %s", async (_, edit, expected) => {
  expect(await failuresOf(await example(edit))).toContain(expected);
});

it("passes a back end with only the required endpoints, and asks for an address that it delivers to", async () => {
  const bare = await example(['"catalog", "discounts", "fees", "order_feed", "order_changes"', ""]);
  const items = { itemId: "teapot", otherItemId: "mug" };
  expect(await failuresOf(bare, items)).toBe("");
  expect(await failuresOf(bare, { ...items, destination: { address_country: "DE" } })).toContain("--country");
});

it("reports the cases that a back end has no part for as skipped, and not as passed", async () => {
  const { settings } = await example(['"catalog", "discounts", "fees", "order_feed", "order_changes"', ""]);
  const items = ["--item", "teapot", "--other-item", "mug"];
  const { status, stdout } = await checkShop(settings, ...items);
  expect([status, stdout.match(/(?<=^skip .*\n +)\S.*/gm)]).toEqual([
    0,
    ["The shop has no catalog.", "The shop has no order feed."],
  ]);
  const ran = shopContract.length + 4;
  expect(stdout).toContain(`${ran} of ${ran} checks passed, with the items teapot and mug. 2 skipped.`);
  const { checks } = JSON.parse((await checkShop(settings, ...items, "--json")).stdout);
  expect(checks.filter(({ skipped }) => skipped)).toMatchObject([{ ok: true }, { ok: true }]);
});

it("has advice for every case of the contract", () => {
  expect(shopContract.map(({ name }) => name).filter((name) => !adviceFor(name))).toEqual([]);
});
