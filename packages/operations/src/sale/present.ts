// What a cart and a checkout both show: lines, totals, and what their extensions add.
import { type Cart, errorMessage, isObject, type JsonObject, type Message, relevantTo } from "@tillgate/protocol";
import type { Call } from "../kernel/module.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { SessionExtension } from "./extension.ts";
import type { Priced } from "./pricing.ts";
import { lineItemsOf, totalsOf } from "./totals.ts";

export type Negotiated = { has(name: string): boolean };

/** The extensions of `capability` that are among the `negotiated`. */
export function activeExtensions(
  runtime: Runtime,
  capability: string,
  negotiated: Negotiated,
): Map<string, SessionExtension> {
  return new Map([...runtime.extensionsOf(capability)].filter(([name]) => negotiated.has(name)));
}

export function extensionsIn({ runtime, caller }: Call, capability: string): Map<string, SessionExtension> {
  return activeExtensions(runtime, capability, relevantTo(capability, caller.capabilities));
}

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

export function presentSession(priced: Priced, extensions: ReadonlyMap<string, SessionExtension>): Session {
  const { contents, quote } = priced;
  const { buyer, context } = contents;
  const members: Session["members"] & JsonObject = {
    currency: quote.currency,
    line_items: lineItemsOf(quote),
    buyer,
    context,
    totals: totalsOf(quote),
  };
  const messages = lineMessages(priced);
  for (const [name, extension] of extensions) {
    const shown = extension.present(contents.extensions[name], quote);
    messages.push(...(shown.messages ?? []));
    for (const [member, value] of Object.entries(shown.members ?? {})) {
      // A member that both have, such as `buyer`, is merged.
      const existing = members[member];
      members[member] = isObject(existing) && isObject(value) ? { ...existing, ...value } : value;
    }
  }
  return { members, messages };
}
