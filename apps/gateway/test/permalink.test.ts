import { PERMALINK } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { followLink } from "./support/buyer.ts";
import { BUYER, fullRequest, payment } from "./support/purchase.ts";
import { PRODUCTS, startShop } from "./support/shop.ts";

const GID = "gid://shop/Variant/1";
const encoded = (id) => `~${Buffer.from(id).toString("base64url")}`;

async function permalinks(settings = {}) {
  const shop = await startShop(
    { shop: { discounts: [{ code: "TEN", title: "Ten off", percent: "10" }] }, ...settings },
    { files: { "products.csv": `${PRODUCTS}${GID},Vase,9.00,5,true,Decor,Glass\n` } },
  );
  const open = (rest, headers = {}) => fetch(shop.url + rest, { redirect: "manual", headers });
  const whereTo = async (rest) => (await open(`/buy${rest}`)).headers.get("location");
  const checkoutOf = async (rest) => (await followLink((await whereTo(rest)).split("?")[0])).view.resource;
  const profile = await (await open("/.well-known/ucp")).json();
  return { shop, open, whereTo, checkoutOf, profile };
}

it("starts a checkout that the buyer can pay", async () => {
  const { shop, open, profile } = await permalinks();
  expect(profile.ucp.capabilities[PERMALINK]).toMatchObject([{ config: { endpoint: `${shop.url}/buy` } }]);
  const { status, headers } = await open(`/buy/lamp:2,${encoded(GID)}:1`);
  expect([status, headers.get("cache-control"), headers.get("referrer-policy")]).toEqual([
    303,
    "no-store",
    "no-referrer",
  ]);
  const buyer = await followLink(headers.get("location"));
  expect(buyer.view.resource.line_items).toMatchObject([{ item: { id: "lamp" }, quantity: 2 }, { item: { id: GID } }]);
  await buyer.update(fullRequest());
  expect((await buyer.complete(payment())).resource.status).toBe("completed");
});

it("applies the fields that a request may have, and no others", async () => {
  const { checkoutOf } = await permalinks();
  const query = [
    "/buyer/email=a%40example.com",
    "buyer/first_name=A&/buyer/first_name=B",
    "buyer/last_name=A%0D%0AB",
    "buyer/unknown=x",
    "buyer/consent/dev.ucp.consent.marketing/granted=true&buyer/consent/dev.ucp.consent.marketing/source=platform",
    "discounts/codes/7=NOPE&discounts/codes/0=TEN&discounts/codes/99999999999=FAR",
    "context/postal_code=00501",
    "line_items/0/quantity=5",
    "totals/0/amount=1&currency=JPY&cart_id=cart_1&__proto__/polluted=1&attribution/__proto__/polluted=1",
    "payment/instruments/0/id=a&payment/instruments/0/handler_id=sandbox&payment/instruments/0/type=card",
  ];
  const checkout = await checkoutOf(`/lamp:2?${query.join("&")}`);
  const { consent, ...buyer } = checkout.buyer;
  expect(buyer).toEqual({ email: "a@example.com" });
  expect(consent["dev.ucp.consent.marketing"].granted).toBe(false);
  expect(checkout).toMatchObject({
    currency: "USD",
    context: { postal_code: "00501" },
    line_items: [{ quantity: 2 }],
    discounts: { codes: ["TEN", "NOPE"] },
  });
  expect([checkout.payment, {}.polluted]).toEqual([undefined, undefined]);
});

it("takes its lines from the query, and does without fields that the shop refuses", async () => {
  const { checkoutOf } = await permalinks();
  expect((await checkoutOf("?line_items/0/item/id=bulb&line_items/0/quantity=3")).line_items).toMatchObject([
    { quantity: 3 },
  ]);
  expect((await checkoutOf("/lamp%3A1?fulfillment/methods/0/type=pickup")).line_items).toHaveLength(1);
});

it("gives up only the fields that are refused, in a bounded number of calls", async () => {
  const { shop, checkoutOf } = await permalinks();
  const calls = () => shop.logLines.splice(0).filter((line) => line.includes("create_checkout")).length;
  const good = `discounts/codes/0=TEN&buyer/email=${BUYER.email}&context/postal_code=00501`;
  const long = "x".repeat(600);
  for (const bad of [
    `buyer/first_name=${long}`,
    `discounts/codes/1=${long}`,
    `context/address_region=${long}`,
    `attribution/${long}=a`,
    "fulfillment/methods/0/type=pickup&fulfillment/methods/0/selected_destination_id=nowhere",
  ]) {
    expect(await checkoutOf(`/lamp:1?${good}&${bad}`), bad).toMatchObject({
      discounts: { codes: ["TEN"] },
      buyer: { email: BUYER.email },
      context: { postal_code: "00501" },
    });
    expect(calls(), bad).toBeGreaterThan(1);
  }

  const many = Array.from({ length: 9 }, (_, index) => `attribution/${index}${long}=a`);
  expect((await checkoutOf(`/lamp:1?${good}&${many.join("&")}`)).discounts.codes).toEqual(["TEN"]);
  expect(calls()).toBe(6);
});

it("reads past a trailing slash or comma, and starts nothing for HEAD", async () => {
  const { shop, checkoutOf } = await permalinks();
  for (const path of ["", "/lamp:1?discounts/codes/0=NOPE", "/unavailable?line_items=clock"]) {
    const { status, headers } = await fetch(`${shop.url}/buy${path}`, { method: "HEAD", redirect: "manual" });
    expect([status, headers.get("cache-control"), headers.get("set-cookie")], path).toEqual([200, "no-store", null]);
  }
  expect([shop.count("checkouts"), shop.logLines.join().includes("create_checkout")]).toEqual([0, false]);
  for (const end of ["/", ",", ",/", "%2C"])
    expect((await checkoutOf(`/lamp:1${end}`)).line_items, end).toHaveLength(1);
});

it("names what is not for sale: in the checkout, or as bounded text where that is all", async () => {
  const { shop, whereTo, checkoutOf } = await permalinks();
  expect((await checkoutOf("/lamp:1,old-lamp:1")).messages).toContainEqual(
    expect.objectContaining({ code: "item_unavailable", content: '"old-lamp" is not for sale here.' }),
  );
  const ids = ["clock", encoded("<b>bold"), "clock", "a", "b", "c", "d", "e"];
  const page = await (await fetch(await whereTo(`/${ids.map((id) => `${id}:1`)}`))).text();
  const names = [...page.matchAll(/<li>(.*?)<\/li>/g)].map(([, name]) => name);
  expect([names, shop.count("checkouts")]).toEqual([["Wall clock", "&lt;b&gt;bold", "a", "b", "c", "…"], 1]);
});

it("sends a link that is malformed to a page that says so", async () => {
  const { shop, open, whereTo } = await permalinks();
  const paths = [
    "",
    "/lamp",
    "/lamp:0",
    "/lamp:01",
    "/lamp:1,,bulb:1",
    "/,",
    "/l%61mp:1",
    "/~bGFtcB:1",
    "/~_w:1",
    `/${encoded("a\nb")}:1`,
  ];
  for (const path of paths) expect(await whereTo(path), path).toBe(`${shop.url}/buy/unavailable`);
  expect(await (await open("/buy/unavailable")).text()).toContain("nothing to buy");
  expect(shop.count("checkouts")).toBe(0);
  expect((await open(`/buy/${"lamp:1,".repeat(250)}lamp:1`)).status).toBe(400);
});

it("follows continue_to only on its own origin", async () => {
  const { shop, whereTo } = await permalinks();
  const unsafe = [
    "https://evil.example",
    "//evil.example",
    "/\\evil.example",
    "/\t/evil.example",
    "/.//evil.example",
    "/a\r\nb: c",
    "javascript:x",
    "a",
    "/a b",
  ];
  for (const query of [...unsafe.map(encodeURIComponent), "/a&continue_to=/b"]) {
    expect(await whereTo(`/lamp:1?continue_to=${query}`), query).toContain(`${shop.url}/checkout/chk_`);
  }
  const query = "continue_to=/a/../spring&buyer/email=a%40example.com&utm_medium=sms&access_token=secret&totals=1";
  expect(await whereTo(`/lamp:1?${query}`)).toBe(`${shop.url}/spring?utm_medium=sms`);
});

it("keeps the checkout for a buyer who continues elsewhere first", async () => {
  const { shop, open } = await permalinks();
  const [cookie] = (await open("/buy/lamp:1?continue_to=/spring")).headers.get("set-cookie").split(";");
  expect((await open("/checkout/", { cookie })).headers.get("location")).toContain(`${shop.url}/checkout/chk_`);
  expect((await open("/checkout/", { cookie: "tillgate_checkout=https://evil.example/" })).status).toBe(404);
});

it.each([{ permalinks: false }, { access: { checkout: "signed" } }])("is not offered with %o", async (settings) => {
  const { open, profile } = await permalinks(settings);
  expect([profile.ucp.capabilities[PERMALINK], (await open("/buy/lamp:1")).status]).toEqual([undefined, 404]);
});
