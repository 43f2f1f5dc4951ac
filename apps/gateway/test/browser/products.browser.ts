// Products, stock and lost sales in the console.
import { expect, it } from "vitest";
import { stockedShop, wooFile } from "../stock/stocked-shop.ts";
import { connect } from "../support/clients.ts";
import { HAMBURG } from "../support/europe.ts";
import { fullRequest, line, payment, setUp, shipTo } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();
const PRODUCTS = `id,title,price,list_price,stock,quantity_unit
mug,Mug,8.00,10.00,5,
cheese,Cheese,24.00,,7.5,kg
card,Card,2.00,,,
`;

const seeRow = (page, ...texts) =>
  texts.reduce((rows, hasText) => rows.filter({ hasText }), page.locator("tbody tr")).waitFor();

async function enter(shop, place) {
  const page = await open(`${shop.url}/console#/${place}`);
  await page.getByLabel("token").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  return page;
}

async function type(page, item, way, quantity) {
  await press(page, `Change stock of ${item}`);
  await page.getByRole("combobox").selectOption(way);
  await page.getByLabel("Quantity").fill(quantity);
}

async function save(page) {
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

it("adds a delivery once though its answer is lost, and refuses a count against a stale figure", async () => {
  const { shop, buy, change, countOf } = await stockedShop(PRODUCTS);
  await buy({ mug: 2 });
  const page = await enter(shop, "products");
  await seeRow(page, "$8.00", "was $10.00", "3 for sale", "5 on hand", "2 sold and not sent");
  await seeRow(page, "Card", "Not counted");
  await inspect(page, "console-stock", { quick: true });

  await type(page, "Mug", "add", "12");
  await page.route("**/admin/stock", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Save");
  await see(page, "The gateway did not answer");
  await press(page, "Go back");
  await type(page, "Mug", "add", "12");
  await see(page, "may have been saved");
  await inspect(page, "console-stock-form", { quick: true });
  await save(page);
  expect((await countOf("mug")).on_hand).toBe(17);

  await type(page, "Cheese", "set", "6.25");
  await change([{ id: "cheese", add: -500 }]);
  await press(page, "Save");
  await see(page, "has changed since you saw it");
  await see(page, "Now: 7 kg for sale");
  await save(page);
  await seeRow(page, "Cheese", "6.25 kg for sale");
});

it("changes a shared count for each variation, and offers no change to a viewer or for an outside shop", async () => {
  const { shop, countOf } = await stockedShop(wooFile({ tee: 6, "tee-s": "parent", "tee-m": "parent" }));
  const page = await enter(shop, "products");
  await type(page, (await countOf("tee-s")).title, "remove", "2");
  await see(page, "it changes for all of them");
  await save(page);
  await seeRow(page, "tee-m", "4 for sale");

  const { json } = await shop.admin("/shop");
  await page.route("**/admin/shop", (route) => route.fulfill({ json: { ...json, role: "view" } }));
  await page.reload();
  await seeRow(page, "tee-m", "4 for sale");
  expect(await page.getByRole("button", { name: "Change stock" }).count()).toBe(0);

  shop.parts.shop.stockroom = undefined;
  await page.reload();
  await see(page, "Change it in the shop's own admin");
  await seeRow(page, "tee-m", "Available");
});

it("says why agents did not buy, on the overview, its own page and the call", async () => {
  const { shop, agent, client, create } = await setUp();
  await create({ ...fullRequest(), fulfillment: shipTo(HAMBURG) });
  await create(fullRequest(line("clock")));
  await client.ask("search_catalog", { body: { query: "<b>kettle</b>" } });
  const unsigned = await connect(shop, "rest", agent, { unsigned: true });
  const { id } = await unsigned.ask("create_checkout", { body: fullRequest() });
  await unsigned.call("complete_checkout", { id, body: payment() });

  const page = await enter(shop, "overview");
  await seeRow(page, "You do not deliver there", "Add a shipping option", "$35.00", "Germany");
  await page.getByRole("link", { name: "All lost sales" }).click();
  await seeRow(page, "“<b>kettle</b>”");
  await seeRow(page, "Unproven", "$42.50");
  await inspect(page, "console-lost-sales", { quick: true });
  await page.getByRole("link", { name: "Calls", exact: true }).click();
  await seeRow(page, "Wall clock (clock): out_of_stock");
  await seeRow(page, "Signature missing", new URL(agent.url).host, "Unproven");
});
