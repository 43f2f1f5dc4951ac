// What a cart and a checkout both show: lines, totals, and what their extensions add.
import { type Cart, errorMessage, isObject, type JsonObject, type Message } from "@tillgate/protocol";
import type { Priced } from "../ports/records/session.ts";
import type { Quote } from "../ports/sale.ts";
import type { SaleExtension } from "./extension.ts";
import { lineItemsOf, totalsOf } from "./totals.ts";

/** A line is never dropped or shortened quietly: the error stands until the platform sends what can be had. */
export function lineMessages({ contents, quote }: Priced): Message[] {
  const quoted = new Set(quote.lines.map(({ id }) => id));
  const unknown = contents.lines
    .filter(({ id }) => !quoted.has(id))
    .map(({ itemId }) => errorMessage("item_unavailable", `"${itemId}" is not for sale here.`, "$.line_items"));
  const short = quote.lines.flatMap(({ title, available }, index) => {
    if (available === undefined) return [];
    return available === 0
      ? errorMessage("out_of_stock", `"${title}" is out of stock.`, `$.line_items[${index}]`)
      : errorMessage("out_of_stock", `Only ${available} of "${title}" can be had.`, `$.line_items[${index}].quantity`);
  });
  return [...unknown, ...short];
}

export function hasAnythingForSale({ quote }: Priced): boolean {
  return quote.lines.some(({ available }) => available !== 0);
}

export interface Session {
  members: Pick<Cart, "currency" | "line_items" | "buyer" | "context" | "totals">;
  messages: Message[];
}

/** Puts the extensions' members into `resource`, and returns their messages. */
export function addExtensions(
  resource: JsonObject,
  extensions: ReadonlyMap<string, SaleExtension>,
  states: JsonObject,
  quote: Quote,
): Message[] {
  return [...extensions].flatMap(([name, extension]) => {
    const { members, messages = [] } = extension.present(states[name], quote);
    for (const [member, value] of Object.entries(members ?? {})) {
      // A member that both have, such as `buyer`, is merged.
      const existing = resource[member];
      resource[member] = isObject(existing) && isObject(value) ? { ...existing, ...value } : value;
    }
    return messages;
  });
}

export function presentSession(priced: Priced, extensions: ReadonlyMap<string, SaleExtension>): Session {
  const { contents, quote } = priced;
  const { buyer, context } = contents;
  const members = { currency: quote.currency, line_items: lineItemsOf(quote), buyer, context, totals: totalsOf(quote) };
  return {
    members,
    messages: [...lineMessages(priced), ...addExtensions(members, extensions, contents.extensions, quote)],
  };
}
