// A bank's challenge in a platform's page, in a native app's webview, and in an embedded checkout.
import { readFileSync } from "node:fs";
import { THREE_DS_CHALLENGE } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { startPlatform } from "../support/platform.ts";
import { payment, setUp } from "../support/purchase.ts";
import { stripeShop } from "../support/stripe.ts";
import { inspect, press, useChromium } from "./chromium.ts";

const open = useChromium();
const LIBRARY = new URL("../../../../packages/client/dist/embedded.js", import.meta.url);
const ON = { payment_authentication: true };

/** A page on an origin of its own, with the client's library as `window.library`. */
async function platformsPage() {
  const { host } = await startPlatform();
  const serve = (type, body) => host((response) => response.writeHead(200, { "content-type": type }).end(body));
  const script = `import * as library from "${serve("text/javascript", readFileSync(LIBRARY))}"; window.library = library`;
  const head = `<!doctype html><html lang=en><title>Platform</title><style>body{margin:0}div{height:600px}</style>`;
  return open(
    serve("text/html", `${head}<main><h1>Platform</h1><div></div></main><script type=module>${script}</script>`),
  );
}

it("a platform's page presents a challenge, through a reload and a refusal, to an order", async () => {
  const { shop, create, complete, read } = await setUp("rest", { settings: ON });
  const page = await platformsPage();
  const frame = page.frameLocator("iframe");
  const present = (checkout) =>
    page.evaluate(
      ([checkout, origin]) => {
        const [action] = library.paymentActions(checkout);
        const container = document.querySelector("div");
        return library.presentAction({ checkout, action, container, allowedOrigins: [origin] }).ended;
      },
      [checkout, shop.url],
    );

  const checkout = await create();
  const refused = present(await complete(checkout, "escalate_token"));
  await frame.getByRole("dialog").waitFor();
  await inspect(page, "action", { quick: true });
  const reloaded = page.waitForResponse(/\/challenge/);
  await page.frames()[1].evaluate(() => location.reload());
  await reloaded;
  await press(frame, "Refuse");
  expect([await refused, (await read(checkout)).status]).toEqual([{ status: "done" }, "ready_for_complete"]);

  const approved = present(await complete(checkout, "escalate_token"));
  await press(frame, "Approve");
  expect([await approved, (await read(checkout)).status]).toEqual([{ status: "done" }, "completed"]);
  expect([await page.locator("iframe").count(), shop.charges()]).toEqual([0, [4250]]);
});

it("a webview waits for the app's answer, runs Stripe's challenge for a shared token, and reports a used link", async () => {
  const { stripe, create, pay, read } = await stripeShop("rest", { settings: ON });
  const paused = await pay(await create(), stripe.newSharedToken(4250, "threeDSecure2Required"), "stripe_payments");
  const [{ id, config }] = paused.actions[THREE_DS_CHALLENGE];
  const [page, heard] = [await open(), []];
  const body = "window.Stripe = () => ({ handleNextAction: ({ clientSecret }) => authenticate(clientSecret) })";
  await page.route("https://js.stripe.com/**", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await page.exposeFunction("authenticate", (secret) => stripe.authenticate(secret, true));
  await page.exposeFunction("toApp", (text) => heard.push(JSON.parse(text)));
  await page.addInitScript("window.EmbeddedActionProtocolConsumer = { postMessage: (text) => toApp(text) }");

  async function load(statusBeforeAnswer) {
    await page.goto(config.url);
    await expect.poll(() => heard).toMatchObject([{ method: "action.ready", params: { id, version: "2026-08-25" } }]);
    expect(stripe.ledger()[0].status).toBe(statusBeforeAnswer);
    const answer = JSON.stringify({ jsonrpc: "2.0", id: heard.pop().id, result: {} });
    await page.evaluate((text) => EmbeddedActionProtocol.postMessage(text), answer);
    await expect.poll(() => heard).toHaveLength(1);
    return heard.pop();
  }
  expect(await load("requires_action")).toEqual({ jsonrpc: "2.0", method: "action.done", params: { id } });
  expect((await read(paused)).status).toBe("completed");
  const error = { ucp: { status: "error" }, messages: [{ code: "action_expired" }] };
  expect(await load("succeeded")).toMatchObject({ method: "action.error", params: { id, error } });
});

it("an embedded checkout shows the challenge itself, for the host's card, the buyer's, and a paused completion", async () => {
  const embedded = { frame_ancestors: ["*"] };
  const { shop, create, complete } = await setUp("rest", { settings: { ...ON, embedded } });
  const page = await platformsPage();
  const frame = page.frameLocator("iframe");
  async function embed(checkout, card, begin) {
    const ended = page.evaluate(
      async ([checkout, card]) => {
        const container = document.querySelector("div");
        const session = library.embedCheckout({ checkout, container, provideCredential: card && (() => card) });
        return session.ended.finally(() => session.close());
      },
      [checkout, card],
    );
    await begin();
    await press(frame, "Approve");
    expect((await ended).status).toBe("completed");
  }

  await embed(await create(), payment("escalate_token").payment.instruments[0], () => press(frame, /^Pay/));
  await embed(await create(), undefined, async () => {
    await frame.locator("[value=escalate_token]").check();
    await press(frame, /^Pay/);
  });
  await embed(await complete(await create(), "escalate_token"), undefined, () =>
    press(frame, "Confirm with your bank"),
  );
  expect(shop.charges()).toEqual([4250, 4250, 4250]);
});
