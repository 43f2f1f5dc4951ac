import { expect, it } from "vitest";
import { TRANSPORTS } from "../support/clients.ts";
import { fullRequest, line, payment } from "../support/purchase.ts";
import { inOrder, publicShop, tallied, times } from "../support/strangers.ts";

const withCode = (settings = {}) =>
  publicShop({ shop: { discounts: [{ code: "RIGHT", title: "10% off", percent: "10" }] }, ...settings });
const trying = (codes) => ({ ...fullRequest(), discounts: { codes } });
const guesses = (round) => times(50, (index) => `GUESS-${round}-${index}`);

it.each(TRANSPORTS)("over %s, a hundred wrong codes end the guessing, in carts too", async (transport) => {
  const { guest, registered } = await withCode();
  const tryAs = async (client, codes, operation = "create_checkout") =>
    (await client.call(operation, { body: trying(codes) })).fault?.code ?? "answered";
  const guesser = await guest(1, transport);
  expect([await tryAs(guesser, guesses(1)), await tryAs(guesser, guesses(2), "create_cart")]).toEqual([
    "answered",
    "answered",
  ]);
  expect([await tryAs(guesser, ["WRONG"]), await tryAs(guesser, ["RIGHT"])]).toEqual(["rate_limited", "rate_limited"]);
  expect([await tryAs(guesser, []), await tryAs(await guest(2, transport), ["WRONG"])]).toEqual([
    "answered",
    "answered",
  ]);
  const platform = await registered(1, transport);
  expect(tallied(await inOrder(3, (round) => tryAs(platform, guesses(round))))).toEqual({ answered: 3 });
});

it("guesses at once get no further", async () => {
  const { guest } = await withCode();
  const guess = async (round) =>
    (await (await guest(1)).call("create_checkout", { body: trying(guesses(round)) })).status;
  expect(tallied(await Promise.all(times(20, guess)))).toEqual({ 201: 2, 429: 18 });
});

it("a code that a session already has is no new guess, so a buyer past the budget can finish", async () => {
  const { guest, open } = await withCode({ budgets: { wrong_codes_per_hour: 1 } });
  const cart = await (await guest(1)).ask("create_cart", { body: trying(["RIGHT", "TYPO"]) });
  const { resource } = await (await open(cart.continue_url, 1)).checkOut();
  const buyer = await open(resource.continue_url, 1);
  expect((await buyer.update(trying(["RIGHT", "OTHER"]))).code).toBe("rate_limited");
  await buyer.read();
  await buyer.update({ ...trying(["RIGHT", "TYPO"]), line_items: [line("lamp", 2)] });
  expect((await buyer.complete(payment())).resource).toMatchObject({
    status: "completed",
    discounts: { applied: [{ code: "RIGHT" }] },
  });
});

it("a permalink's wrong code counts once, however many of its fields are given up", async () => {
  const { shop, from, open } = await withCode({ budgets: { wrong_codes_per_hour: 2 } });
  const follow = (rest) => fetch(`${shop.url}/buy/${rest}`, { headers: from(1), redirect: "manual" });
  await follow("clock:1?discounts/codes/0=WRONG&context/address_country=US");
  await follow("lamp:1?discounts/codes/0=WRONG&fulfillment/methods/0/type=drone");
  const { headers } = await follow("lamp:1?discounts/codes/0=RIGHT");
  expect((await open(headers.get("location"), 1)).view.resource.discounts.codes).toEqual(["RIGHT"]);
});

it("a permalink's code counts too, and past the budget the link goes on without it", async () => {
  const { shop, from, open } = await withCode({ budgets: { wrong_codes_per_hour: 1 } });
  async function codesAfter(code) {
    const { headers } = await fetch(`${shop.url}/buy/lamp:1?discounts/codes/0=${code}`, {
      headers: from(1),
      redirect: "manual",
    });
    return (await open(headers.get("location"), 1)).view.resource.discounts?.codes;
  }
  expect([await codesAfter("WRONG"), await codesAfter("RIGHT")]).toEqual([["WRONG"], undefined]);
});
