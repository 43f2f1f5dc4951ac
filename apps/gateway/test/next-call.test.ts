// Errors that say what to ask for instead.

import { listCountries } from "@tillgate/operations";
import { countryCodes } from "@tillgate/protocol";
import { ENGLISH } from "@tillgate/texts";
import { expect, it, vi } from "vitest";
import { readReply, speaker } from "./support/assistant.ts";
import { bootOf } from "./support/buyer.ts";
import { a2aClient, a2aRequest, connect, fetchAs, TRANSPORTS } from "./support/clients.ts";
import { ADDRESS, fullRequest, line, problems, setUp, shipTo } from "./support/purchase.ts";

const sizes = Array.from({ length: 14 }, (_, size) => `sock,Sock,Size,${size},sock-${size},3.00,shopify,5,10`);
const files = {
  "products.csv": `Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty,Variant Grams
tee,Tee,Size,S,tee-s,20.00,shopify,0,200
tee,,,M,tee-m,20.00,shopify,70,200
anvil,Anvil,Title,Default Title,anvil,90.00,shopify,5,40000
${sizes.join("\n")}
`,
};
const TEE = '"tee" is a product. Use the id of one of its variants: "tee-m" (Size: M); "tee-s" (Size: S, sold out).';
const contents = ({ messages }) => messages.map(({ content }) => content);
const lines = (...ids) => ({ line_items: ids.map((id) => line(id)) });

it("names a product's variants and an unknown item's line, on every transport", async () => {
  const { shop, agent } = await setUp("rest", { files });
  for (const transport of TRANSPORTS) {
    const client = await connect(shop, transport, agent);
    const refused = await client.ask("create_checkout", { body: lines("tee") });
    expect([problems(refused), contents(refused)]).toEqual([["item_unavailable $.line_items[0]"], [TEE]]);

    for (const operation of ["create_cart", "create_checkout"]) {
      expect(problems(await client.ask(operation, { body: lines("unicorn", "tee-s", "tee") }))).toEqual([
        "item_unavailable $.line_items[0]",
        "item_unavailable $.line_items[2]",
        "out_of_stock $.line_items[1]",
      ]);
    }

    const { id } = await client.ask("create_cart", { body: lines("tee-m") });
    const cart = await client.ask("update_cart", { id, body: lines("tee", "tee-m", "unicorn") });
    expect(problems(cart)).toEqual([
      'item_unavailable $.line_items[?@.item.id=="tee"].item',
      "item_unavailable $.line_items[2]",
    ]);
    expect(contents(cart)).toEqual([
      `Line 1: ${TEE}`,
      'Line 3: "unicorn" is not for sale here. Search the catalog, and use the id of a variant.',
    ]);
    expect((await client.ask("get_cart", { id })).messages).toEqual(cart.messages);
  }
  const { calls } = (await shop.admin("/calls")).json;
  const soldOut = calls.flatMap(({ problems = [] }) => problems.filter(({ code }) => code === "out_of_stock"));
  expect(soldOut.map(({ item }) => item.id)).toEqual(Array(6).fill("tee-s"));
});

it("names a bounded number of variants, none to a buyer, and asks the catalog only after a refusal", async () => {
  const { shop, agent, create } = await setUp("rest", { files });
  const a2a = await a2aClient(shop, (url, init) => fetchAs(shop, agent, url, init));
  const add = async (product_id, contextId = undefined) =>
    readReply(await a2a.sendMessage(a2aRequest([{ data: { action: "add_to_checkout", product_id } }], { contextId })));
  const { contextId } = await add("tee-m");
  expect(contents((await add("sock", contextId)).checkout)[0]).toMatch(
    /"sock-11" \(Size: 11\)\. The catalog has 2 more\.$/,
  );

  const { continue_url } = await create(fullRequest(line("tee-m"), line("tee")));
  expect(contents((await bootOf(continue_url)).view.resource)).toEqual(['"tee" is not for sale here.']);

  const find = vi.spyOn(shop.parts.shop.catalog, "find").mockRejectedValue(new Error("The catalog is down."));
  const shipsTo = vi.spyOn(shop.parts.shop, "shipsTo");
  expect((await create(fullRequest(line("tee-m")))).status).toBe("ready_for_complete");
  expect([find.mock.calls, shipsTo.mock.calls]).toEqual([[], []]);
  expect(problems(await create(lines("tee")))).toEqual(["item_unavailable $.line_items[0]"]);
  expect(find).toHaveBeenCalledOnce();
});

it("names no variants, and in a conversation no rates, to a caller who may not read the catalog", async () => {
  const { shop, agent, create } = await setUp("rest", { files, settings: { access: { catalog: "registered" } } });
  expect(contents(await create(lines("tee")))).toEqual(['"tee" is not for sale here.']);
  const { say } = await speaker(shop, agent);
  expect(await say("Do you ship to Canada?").then(({ text }) => text, String)).not.toContain("Ground");
});

async function undeliverable(settings) {
  const t = await setUp("rest", { files, settings });
  async function why(item, address, context = undefined) {
    const { messages } = await t.create({ ...lines(item), fulfillment: shipTo(address), context });
    const { content } = messages.find(({ code }) => code === "address_undeliverable");
    return content.replace("The shop does not deliver to this address. ", "");
  }
  return { ...t, why };
}
const option = (id, more) => ({ id, title: id, price: "5.00", ...more });

it("says why an address cannot be served, and where these goods can go", async () => {
  const shipping = [
    option("us", { countries: ["US"], except: ["US-AK"], except_postal_codes: ["939*"] }),
    option("ca", { countries: ["CA"], max_weight: "30 kg", min_subtotal: "10.00" }),
  ];
  const { why } = await undeliverable({ shop: { shipping } });
  const [france, canada] = [{ address_country: "France" }, { address_country: "CA" }];
  expect([
    await why("tee-m", france),
    await why("anvil", france),
    await why("anvil", canada),
    await why("sock-1", canada),
    await why("tee-m", { address_country: "US", address_region: "AK" }),
    await why("anvil", ADDRESS),
    await why("anvil", france, { language: "de" }),
  ]).toEqual([
    "The order can be shipped to: Canada (CA), United States (US).",
    "The order can be shipped to: United States (US).",
    "Canada is served, but not with goods of this weight or kind. The order can be shipped to: United States (US).",
    "Canada is served, but not for an order of this value. The order can be shipped to: United States (US).",
    "United States: this order can go only to some regions. The order can be shipped to: Canada (CA).",
    "United States: this order can go only to some postal codes.",
    expect.stringContaining("Lieferbar ist sie in diese Länder: Vereinigte Staaten (US)."),
  ]);
});

it("names other markets and pickup, and a shop's countries where it gives no reason", async () => {
  const { shop, why } = await undeliverable({
    markets: [{ countries: ["CH"], currency: "CHF" }],
    locations: [{ id: "dock", name: "The Dock", address: ADDRESS, pickup: true }],
    shop: {
      shipping: [
        option("us", { countries: ["US"], max_weight: "1 kg" }),
        option("ch", { countries: ["CH"], currency: "CHF" }),
      ],
    },
  });
  const france = { address_country: "FR" };
  expect(await why("tee-m", france)).toBe(
    "The order can be shipped to: United States (US). In another currency, the shop also ships to: Switzerland (CH). Can be collected at The Dock.",
  );
  const { quote } = shop.parts.shop;
  shop.parts.shop.quote = async (basket) => {
    const quoted = await quote(basket);
    return { ...quoted, groups: quoted.groups.map(({ unserved, ...group }) => group) };
  };
  expect(await why("tee-m", france)).toMatch(/^The shop takes orders for: Switzerland \(CH\), United States \(US\)\./);
  expect(await why("anvil", ADDRESS)).toMatch(/^United States is among the shop’s countries, but/);
});

it("lists any number of countries briefly", () => {
  const all = countryCodes();
  expect(
    [all, all.filter((code) => code !== "KP"), all.slice(0, 100)].map((some) => listCountries(some, ENGLISH)),
  ).toEqual([
    "all countries",
    "all countries except North Korea",
    expect.stringMatching(/^([^,]+, ){31}[^,]+ and 68 more$/),
  ]);
});
