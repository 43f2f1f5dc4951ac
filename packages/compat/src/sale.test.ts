import { flawIn } from "@tillgate/operations";
import fc from "fast-check";
import { expect, it } from "vitest";
import { upgradeRecord } from "./records.ts";
import { liftBasket, liftQuote, lowerBasket, lowerQuote } from "./sale.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

it("gives a shop of version 1 back the basket and the quote that it knew, also after they were stored", () => {
  const option = fc.record({ id: fc.string(), title: fc.constant("Post"), price: fc.nat(999) });
  const sale = fc.record({
    ships: fc.array(fc.boolean(), { maxLength: 3 }),
    destination: optional(fc.constant({ address_country: "DE" })),
    shippingOptionId: optional(fc.string()),
    shippingOptions: fc.array(option, { maxLength: 2 }),
    shipping: optional(option),
    addressProblem: optional(fc.constant({ member: "postal_code", content: "Wrong." })),
    taxes: optional(fc.constant(["of its own"])),
    tax: optional(fc.nat(99)),
    includedTax: optional(fc.nat(99)),
  });
  const property = fc.property(sale, ({ ships, destination, shippingOptionId, ...quoted }) => {
    const lines = ships.map((requiresShipping, id) => ({ id: `${id}`, unitPrice: 5, subtotal: 5, requiresShipping }));
    const basket = { lines, destination, shippingOptionId, fees: [], ownMember: 1 };
    const total = 5 * lines.length + (quoted.shipping?.price ?? 0) + (quoted.tax ?? 0);
    const quote = { currency: "EUR", lines, fees: [], total, ownMember: 2, ...quoted };
    const liftedBasket = stored(liftBasket(basket, { currency: "EUR" }));
    const lifted = stored(liftQuote(quote, liftedBasket));
    expect([flawIn(lifted), lowerBasket(liftedBasket)]).toEqual([undefined, basket]);
    expect(lowerQuote(lifted)).toStrictEqual(stored(quote));
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});

it("keeps a replay's signature and a failed attempt's reason, and upgrades a record only once", () => {
  const seal = { digest: "d", members: { ap2: {} } };
  const setback = { message: { code: "total_changed" }, needsUpdate: true };
  const quote = { currency: "EUR", lines: [], shippingOptions: [], fees: [], total: 0 };
  for (const [kind, record, expected] of [
    ["idempotency_keys", { outcome: { seal } }, { outcome: { signature: seal } }],
    ["checkouts", { contents: {}, basket: { lines: [], fees: [] }, quote, setback }, { failure: setback }],
  ]) {
    const upgraded = upgradeRecord(kind, record);
    expect(upgraded).toMatchObject(expected);
    expect(upgradeRecord(kind, upgraded)).toBe(upgraded);
  }
});
