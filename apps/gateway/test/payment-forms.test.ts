// Which processors' forms the checkout's page is given, and what its policy allows for them.
import { expect, test } from "vitest";
import { sandbox, stripeProcessor, stripeSettings } from "../src/library/index.ts";
import { bootOf } from "./support/buyer.ts";
import { checkoutPaidWith, releasedWrapperOf } from "./support/own-processors.ts";
import { line, setUp } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";
import { fakeStripe } from "./support/stripe.ts";

const STRIPE_POLICY = {
  script: "https://js.stripe.com https://*.js.stripe.com",
  connect: "'self' https://api.stripe.com",
  frame: "https://js.stripe.com https://*.js.stripe.com https://hooks.stripe.com",
};
const BARE_POLICY = { script: "", connect: "'self'", frame: "'none'" };
const FORM = { handlerName: "example.pay", title: "Example Pay", script: "export default {}" };

const sandboxIn = (store, id = "sandbox") => sandbox({ id, store, now: Date.now });
const stripeEntry = async () => (await fakeStripe()).entry;
const stripe = async () =>
  stripeProcessor(stripeSettings.parse(await stripeEntry()), {
    businessName: "Tea Shop",
    currency: "USD",
    publicUrl: "https://shop.example",
    now: Date.now,
  });
const own = (store, checkoutPageForms, id = "own") => ({
  ...sandboxIn(store),
  handlers: [{ name: FORM.handlerName, id, version: "2026-08-25" }],
  checkoutPageForms,
});

async function pageAt(url) {
  const header = (await fetch(url)).headers.get("content-security-policy").replace(/ 'nonce-[^']+'/g, "");
  const sourcesOf = (kind) => new RegExp(`${kind}-src ?([^;]*)`).exec(header)[1];
  const { paymentForms } = await bootOf(url);
  return {
    forms: paymentForms.map(({ handlerId, title }) => `${handlerId}: ${title}`),
    scripts: await Promise.all(
      paymentForms.map(async ({ scriptUrl }) => (await fetch(new URL(scriptUrl, url))).text()),
    ),
    policy: { script: sourcesOf("script"), connect: sourcesOf("connect"), frame: sourcesOf("frame") },
  };
}

const pageWith = async (paymentsFor) => pageAt((await checkoutPaidWith(paymentsFor)).continue_url);

test("only the checkout's page gets the forms and their sources, with test payments last", async () => {
  const entry = await stripeEntry();
  const payments = [{ type: "sandbox" }, { ...entry, google_pay: { merchant_id: "1" } }, { ...entry, id: "second" }];
  const { client, create } = await setUp("rest", { settings: { payments } });
  expect(await pageAt((await create()).continue_url)).toMatchObject({
    forms: ["stripe: Card", "second: Card", "sandbox: Test payment"],
    policy: STRIPE_POLICY,
  });
  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
  expect(await pageAt(cart.continue_url)).toEqual({ forms: [], scripts: [], policy: BARE_POLICY });
});

test("processors that list the built-in handlers and know nothing of forms get the built-in forms", async () => {
  const builtIn = await pageWith(async () => [await stripeEntry(), { type: "sandbox" }]);
  expect(builtIn).toMatchObject({ forms: ["stripe: Card", "sandbox: Test payment"], policy: STRIPE_POLICY });
  expect(await pageWith(async (store) => [await stripe(), sandboxIn(store)].map(releasedWrapperOf))).toEqual(builtIn);

  const bothInOne = async (store) => {
    const processor = await stripe();
    return [{ ...processor, handlers: [...processor.handlers, ...sandboxIn(store).handlers] }];
  };
  expect(await pageWith(bothInOne)).toEqual(builtIn);
});

test("a copy of a built-in processor under another handler's name starts, and has no form", async () => {
  const renamed = async (store) => [{ ...(await stripe()), handlers: own(store).handlers }];
  expect(await pageWith(renamed)).toEqual({ forms: [], scripts: [], policy: BARE_POLICY });
});

test("a processor's own form takes the place of the built-in one", async () => {
  const checkoutPageForms = [{ ...FORM, handlerName: "dev.tillgate.stripe" }];
  expect(await pageWith(async () => [{ ...(await stripe()), checkoutPageForms }])).toEqual({
    forms: ["stripe: Example Pay"],
    scripts: [FORM.script],
    policy: BARE_POLICY,
  });
});

test("two processors with handlers of one name each keep their script", async () => {
  const other = { ...FORM, script: "export default { other: true }" };
  const { scripts } = await pageWith((store) => [own(store, [FORM]), own(store, [other], "other")]);
  expect(scripts).toEqual([FORM.script, other.script]);
});

test.each([
  "https://pay.example; script-src *",
  "https://pay.example/a;b",
  "https://pay.example, default-src *",
  "https://pay.example https://other.example",
  "https://pay.example\n",
  "http://pay.example",
  "'unsafe-inline'",
  "https:",
  "https://*",
  "*",
  "",
])("the source %j stops the start", async (source) => {
  const forms = [{ ...FORM, sources: { frame: ["https://*.pay.example:8443/v1/", source] } }];
  await expect(checkoutPaidWith((store) => [own(store, forms)])).rejects.toThrow(
    "createGateway: payments[0].checkoutPageForms[0].sources.frame[1]: must be a source such as",
  );
});

test.each([
  [[FORM, { ...FORM, script: "export default 2" }], "checkoutPageForms[1].handlerName: is used by an earlier form"],
  [[{ ...FORM, handlerName: "own" }], "checkoutPageForms[0].handlerName: must be the name of one of"],
  [[{ ...FORM, script: "" }], "checkoutPageForms[0].script: must not be empty"],
  [[{ ...FORM, sources: { scripts: [] } }], 'checkoutPageForms[0].sources: Unrecognized key: "scripts"'],
  [FORM, "payments[0].checkoutPageForms: Invalid input: expected array"],
])("wrong forms stop the start: %#", async (forms, message) => {
  await expect(checkoutPaidWith((store) => [own(store, forms)])).rejects.toThrow(message);
});

test("outside local mode, each processor's warnings are given once", async () => {
  const entry = { ...(await stripeEntry()), webhook_secret: undefined };
  const payments = [entry, { ...entry, id: "second" }, { type: "sandbox", allow_outside_local: true }];
  const { warnings } = await startShop({ payments }, { publicUrl: "https://shop.example" });
  expect(warnings).toEqual([
    "The sandbox is on: orders are placed without real payment.",
    "Stripe is in test mode: orders are placed without real payment.",
    "Stripe has no webhook_secret: disputes and refunds made at Stripe go unnoticed.",
    expect.stringContaining("email.smtp"),
    expect.stringContaining("notices is not set"),
  ]);
});
