import { describe, expect, it } from "vitest";
import { followLink } from "./support/buyer.ts";
import { a2aClient, a2aRequest } from "./support/clients.ts";
import { AP2, changeProfile, checkoutIn, fetchFor, REQUIRED, setUpAp2 } from "./support/mandates.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { fullRequest, line, payment, problems } from "./support/purchase.ts";

describe("there is no falling back", () => {
  const fromCart = async ({ client }) => {
    const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
    return { ...fullRequest(), line_items: undefined, cart_id: cart.id };
  };
  const adding = async (t) => {
    const a2a = await a2aClient(t.shop, fetchFor(t));
    const data = { action: "add_to_checkout", product_id: "lamp", quantity: 1 };
    return checkoutIn(await a2a.sendMessage(a2aRequest([{ data }])));
  };

  it.each(
    Object.entries({
      created: (t) => t.create(),
      "made from a cart": async (t) => t.create(await fromCart(t)),
      "begun by add_to_checkout": adding,
    }),
  )("for a checkout %s under AP2, when the profile drops it", async (_, begin) => {
    const t = await setUpAp2();
    const { id } = await begin(t);
    await changeProfile(t, "2026-04-08", ALL_CAPABILITIES);
    await t.client.ask("update_checkout", { id, body: fullRequest() });
    expect(problems(await t.complete({ id }))).toEqual(REQUIRED);
    expect(t.shop.ledger()).toEqual([]);
  });

  it.each(
    Object.entries({
      updated: (t, { id }) => t.client.ask("update_checkout", { id, body: fullRequest() }),
      read: (t, checkout) => t.read(checkout),
      "refused completion": (t, checkout) => t.complete(checkout),
      "converted again": (t, _, request) => t.create(request),
    }),
  )("for an older checkout that was %s under AP2", async (_, touch) => {
    const t = await setUpAp2();
    await changeProfile(t, "2026-08-25", ALL_CAPABILITIES);
    const request = await fromCart(t);
    const checkout = await t.create(request);
    await changeProfile(t, "2026-08-25", [...ALL_CAPABILITIES, AP2]);
    expect((await touch(t, checkout, request)).id).toBe(checkout.id);
    await changeProfile(t, "2026-08-25", ALL_CAPABILITIES);
    expect(problems(await t.complete(checkout))).toEqual(REQUIRED);
  });

  it("for the buyer, even after an update of their own and with the platform's mandate", async () => {
    const t = await setUpAp2();
    const checkout = await t.create();
    const buyer = await followLink(checkout.continue_url);
    expect(await buyer.update(fullRequest())).toMatchObject({
      resource: { status: "ready_for_complete" },
      needs_mandate: true,
    });
    for (const payload of [payment(), t.paying(await t.mandate(await t.read(checkout)))]) {
      expect(problems((await buyer.complete(payload)).resource)).toEqual(REQUIRED);
    }
    expect(t.shop.ledger()).toEqual([]);
  });

  it("in another release, where a mandate for the earlier answer still counts", async () => {
    const t = await setUpAp2("rest", { version: "2026-01-23" });
    const checkout = await t.create();
    await changeProfile(t, "2026-08-25", [...ALL_CAPABILITIES, AP2]);
    expect(problems(await t.complete(checkout))).toEqual(REQUIRED);
    expect((await t.pay(checkout, t.mandate(checkout))).status).toBe("completed");
  });
});
