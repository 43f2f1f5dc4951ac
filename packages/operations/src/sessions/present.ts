// What a session shows of its lines and its extensions.
import { errorMessage, isObject, type JsonObject, type Message } from "@tillgate/protocol";
import type { Runtime } from "../runtime.ts";
import type { SessionExtension } from "./extension.ts";
import type { Priced } from "./pricing.ts";

/** The extensions of `capability` that are among the `negotiated`. */
export function activeExtensions(
  runtime: Runtime,
  capability: string,
  negotiated: { has(name: string): boolean },
): Map<string, SessionExtension> {
  return new Map([...runtime.extensionsOf(capability)].filter(([name]) => negotiated.has(name)));
}

/** A line is never dropped or shortened quietly: the error stands until the platform sends what can be had. */
export function lineMessages({ contents, quote }: Priced): Message[] {
  if (contents.lines.length === 0) return [errorMessage("missing", "There are no line items.", "$.line_items")];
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

/** Adds the extensions' members to `resource`. One that both have, such as `buyer`, is merged. */
export function withExtensions<Resource extends JsonObject>(
  resource: Resource,
  { contents, quote }: Priced,
  extensions: ReadonlyMap<string, SessionExtension>,
): { resource: Resource; messages: Message[] } {
  const extended: JsonObject = { ...resource };
  const messages: Message[] = [];
  for (const [name, extension] of extensions) {
    const shown = extension.present(contents.extensions[name], quote);
    messages.push(...(shown.messages ?? []));
    for (const [member, value] of Object.entries(shown.members ?? {})) {
      const existing = extended[member];
      extended[member] = isObject(existing) && isObject(value) ? { ...existing, ...value } : value;
    }
  }
  return { resource: extended as Resource, messages };
}
