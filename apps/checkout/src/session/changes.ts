// Says in words how a cart or checkout differs from the one that the buyer last agreed to.
import { hasName } from "@tillgate/protocol/address";
import type { Basket, PageKey } from "../boot.ts";
import { onOneLine } from "../places.ts";
import { listOf, priceOf, quantityOf } from "../quantities.ts";
import { money, say } from "../words.ts";
import { destinationOf, isPickup, linesOf, methodsOf, optionOf, totalOf } from "./reading.ts";
import { isPaidLater, termOf, timingOf, whenDue } from "./terms.ts";

function replaced(name: string, before: string | undefined, now: string | undefined): string[] {
  const none = say("page.change.none");
  return (before || none) === (now || none)
    ? []
    : [say("page.change.replaced", { name, before: before || none, now: now || none })];
}

function lineChanges(before: Basket, after: Basket): string[] {
  const countOf = ({ line_items }: Basket, id: string): number =>
    line_items.reduce((count, { item, quantity }) => count + (item.id === id ? quantity : 0), 0);
  const items = new Map([...before.line_items, ...after.line_items].map(({ item }) => [item.id, item]));
  return [...items.values()].flatMap((item) => {
    const { id, title } = item;
    const was = before.line_items.find((line) => line.item.id === id)?.item;
    const [had, has] = [countOf(before, id), countOf(after, id)];
    const quantity = quantityOf({ item, quantity: has });
    if (!was) return say("page.change.added", { item: title, quantity });
    if (has === 0) return say("page.change.removed", { item: title });
    return [
      ...replaced(title, quantityOf({ item: was, quantity: had }), quantity),
      ...replaced(title, priceOf(was, before.currency), priceOf(item, after.currency)),
    ];
  });
}

/** A fact that has the shop's own words also has its `substance`, which is the same in every language. */
function facts(basket: Basket): [name: PageKey, text: string | undefined, substance?: string][] {
  const methods = methodsOf(basket);
  const { first_name, last_name } = basket.buyer ?? {};
  const places = methods.map((method) => {
    const destination = destinationOf(method);
    // The form fills in the buyer's name, which is no change when it is saved.
    const isNameless = destination && !isPickup(method) && !hasName(destination);
    const named = isNameless ? { ...destination, first_name, last_name } : destination;
    const place = [onOneLine(named), destination?.phone_number].filter(Boolean).join(", ");
    return methods.length > 1 ? `${place} (${listOf(linesOf(basket, method))})` : place;
  });
  const priced = (title: string, amount: number): string => `${title} (${money(amount, basket.currency)})`;
  const options = methods.flatMap(({ groups = [] }) => groups.flatMap((group) => optionOf(group) ?? []));
  const { applied = [] } = basket.discounts ?? {};
  const granted = Object.entries(basket.buyer?.consent ?? {}).filter(([, { granted }]) => granted);
  const term = termOf(basket);
  return [
    ["page.contact.email", basket.buyer?.email],
    ["page.change.address", places.join("; ")],
    [
      "page.shipping.title",
      options.map((option) => priced(option.title, totalOf(option))).join(", "),
      JSON.stringify(options.map((option) => [option.id, totalOf(option)])),
    ],
    [
      "page.change.discounts",
      applied.map(({ title, amount }) => priced(title, -amount)).join(", "),
      JSON.stringify(applied.map(({ code, amount }) => [code, amount])),
    ],
    [
      "page.change.consent",
      granted.map(([, { description }]) => description).join(", "),
      JSON.stringify(granted.map(([purpose]) => purpose)),
    ],
    ["page.terms.title", term && (isPaidLater(basket) ? whenDue(term) : term.title), timingOf(basket)],
    ["page.total", money(totalOf(basket), basket.currency)],
  ];
}

export function describeChanges(before: Basket, after: Basket): string[] {
  const old = facts(before);
  return [
    ...lineChanges(before, after),
    ...facts(after).flatMap(([name, now, substance], index) => {
      const [, was, oldSubstance] = old[index] ?? [];
      return substance && substance === oldSubstance ? [] : replaced(say(name), was, now);
    }),
  ];
}
