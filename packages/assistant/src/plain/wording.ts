// Operations' answers as sentences. Every amount in them is the operation's.
import {
  type Checkout,
  findTotal,
  formatQuantity,
  type JsonObject,
  type Message,
  type ProductAnswer,
  type QuantityUnit,
  type Total,
} from "@tillgate/protocol";
import { ENGLISH, type Wording } from "@tillgate/texts";

export function contentsOf({ messages }: JsonObject): string {
  return ((messages ?? []) as Message[]).map(({ content }) => content).join(" ");
}

/** "2 × Mug", or "1.25 kg of Cheese". */
export function counted(quantity: number, item: string, unit: QuantityUnit | undefined, wording: Wording): string {
  if (!unit) return `${quantity} × ${item}`;
  return wording.say("assistant.measured", { quantity: formatQuantity(quantity, unit, wording.language), item });
}

export function priced(
  { amount, currency }: ProductAnswer["price_range"]["min"],
  unit: QuantityUnit | undefined,
  wording: Wording,
): string {
  const price = wording.money(amount, currency);
  return unit ? wording.say("assistant.price_per", { price, unit: unit.display_text }) : price;
}

/** With the amount at each rate of tax, whether that is on top of the prices or in them. */
function totalOf({ totals, currency }: Checkout, { say, money }: Wording): string {
  const taxes = totals
    .flatMap((total): Omit<Total, "type">[] => {
      if (total.type === "tax") return total.lines ?? [total];
      // The first part of a total is what is left without the tax.
      return total.type === "total" ? (total.lines?.slice(1) ?? []) : [];
    })
    .filter(({ amount }) => amount > 0)
    .map(({ amount, display_text = say("totals.tax") }) => `${display_text}: ${money(amount, currency)}`);
  const total = money(findTotal(totals) ?? 0, currency);
  return taxes.length > 0 ? say("assistant.including", { total, taxes: taxes.join(", ") }) : total;
}

export function describeCheckout(body: JsonObject, wording: Wording): string {
  if (body.id === undefined) return contentsOf(body);
  const checkout = body as Checkout;
  const { line_items, status, order } = checkout;
  if (status === "canceled") return wording.say("assistant.closed");
  if (line_items.length === 0) return wording.say("assistant.empty");
  const items = line_items.map(({ item, quantity }) => counted(quantity, item.title, item.quantity_unit, wording));
  const values = { items: items.join(", "), total: totalOf(checkout, wording) };
  if (order) return wording.say("assistant.placed", values);
  const contents = wording.say(
    status === "ready_for_complete" ? "assistant.contents_ready" : "assistant.contents",
    values,
  );
  return `${contents} ${contentsOf(body)}`.trim();
}

export function describeProduct(
  { title, price_range: { min, max }, variants }: ProductAnswer,
  wording = ENGLISH,
): string {
  const price = priced(min, variants.find((variant) => variant.price.amount === min.amount)?.quantity_unit, wording);
  const item = `${title}, ${min.amount < max.amount ? wording.say("assistant.price_from", { price }) : price}`;
  return variants.some(({ availability }) => availability.available)
    ? item
    : wording.say("assistant.sold_out", { item });
}

/** "Size: S, M; Color: Blue", of the options in which the variants differ. */
export function describeOptions(variants: readonly Pick<ProductAnswer["variants"][number], "options">[]): string {
  const all = variants.flatMap(({ options = [] }) => options);
  return [...new Set(all.map(({ name }) => name))]
    .map((name) => ({ name, labels: [...new Set(all.flatMap((each) => (each.name === name ? each.label : [])))] }))
    .flatMap(({ name, labels }) => (labels.length > 1 ? `${name}: ${labels.join(", ")}` : []))
    .join("; ");
}
