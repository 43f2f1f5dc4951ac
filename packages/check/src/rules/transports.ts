// What MCP and A2A say of themselves, and the operations that come before a checkout.
import { a2aExtensionUri } from "@tillgate/client";
import {
  CART,
  CATALOG_SEARCH,
  cancelCart,
  cancelCheckout,
  completeCheckout,
  createCart,
  createCheckout,
  getCart,
  getCheckout,
  getProduct,
  type JsonObject,
  lookupCatalog,
  searchCatalog,
  updateCart,
  updateCheckout,
} from "@tillgate/protocol";
import { z } from "zod";
import { AnyCheckout, admitted, bodyOf, resourceId } from "../answer.ts";
import { messageIn, objectOr, objectsIn, rpc } from "../bindings.ts";
import type { Channel } from "../channel.ts";
import { type Check, must, needs, shaped, should } from "../verdict.ts";

const REQUIRED_TOOLS = [
  ...[createCheckout, getCheckout, updateCheckout, completeCheckout, cancelCheckout],
  ...[createCart, getCart, updateCart, cancelCart],
  ...[searchCatalog, lookupCatalog, getProduct],
];
const MAX_TOOL_PAGES = 10;

/** Each business has its own rule for what a search needs, so these are tried in turn. */
const SEARCHES = [{ query: "" }, { filters: { price: { min: 1 } } }, { query: "a" }];

const Variant = z.object({
  id: z.string(),
  price: z.object({ amount: z.int(), currency: z.string() }),
  availability: z.object({ available: z.boolean().optional() }).optional(),
});
const Products = z.object({ products: z.array(z.object({ id: z.string(), variants: z.array(Variant) })) });
const AnyCart = AnyCheckout.pick({ id: true, currency: true, line_items: true, totals: true });

export async function listTools(channel: Channel): Promise<JsonObject[]> {
  const tools: JsonObject[] = [];
  const headers = await channel.session();
  let cursor: unknown;
  for (let page = 0; page === 0 || (cursor && page < MAX_TOOL_PAGES); page++) {
    const response = await channel.send({ url: channel.endpoint, headers, json: rpc("tools/list", { cursor }) });
    admitted(response);
    const result = objectOr(messageIn(response).result);
    must(Array.isArray(result.tools), `tools/list answered HTTP ${response.status} without tools.`);
    tools.push(...objectsIn(result.tools));
    cursor = result.nextCursor;
  }
  return tools;
}

export const TRANSPORT_CHECKS: Check<Channel>[] = [
  {
    id: "mcp.tools",
    fix: "List a tool for every operation of the checkout, cart and catalog capabilities that the profile advertises.",
    applies: ({ transport }) => transport === "mcp",
    async run(channel) {
      const listed = (await listTools(channel)).map(({ name }) => name);
      const missing = REQUIRED_TOOLS.filter(
        ({ name, capability }) => channel.offers(capability) && !listed.includes(name),
      );
      must(missing.length === 0, `tools/list lacks ${missing.map(({ name }) => name).join(", ")}.`);
    },
  },
  {
    id: "a2a.card",
    fix: "Serve an agent card at the a2a endpoint, with an https interface and UCP under capabilities.extensions.",
    applies: ({ transport }) => transport === "a2a",
    async run(channel) {
      const uri = a2aExtensionUri(channel.business.version);
      should((await channel.card()).extensions.includes(uri), `The agent card does not list the extension ${uri}.`);
    },
  },
  {
    id: "catalog.search",
    fix: "Answer search_catalog with products whose variants have an id and a price, or stop advertising it.",
    applies: (channel) => channel.transport !== "a2a" && channel.offers(CATALOG_SEARCH),
    async run(channel) {
      for (const payload of SEARCHES) {
        const answer = await channel.call(searchCatalog, { payload });
        const unwanted = [400, 422].includes(answer.http.status) || answer.rpcCode === -32602;
        if (unwanted || (answer.body && !answer.body.products && answer.codes.length > 0)) continue;
        const variants = shaped(Products, bodyOf(answer), "The search result").products.flatMap((p) => p.variants);
        // Something with a price, so that totals and payment have something to show.
        const forSale = variants.find(
          ({ availability, price }) => availability?.available !== false && price.amount > 0,
        );
        channel.runState.item ??= forSale?.id;
        if (variants.length > 0) return;
      }
      needs(false, "No search without a real query finds a product.");
    },
  },
  {
    id: "cart.create",
    fix: "Answer create_cart with a cart and cancel_cart without an error, or stop advertising carts.",
    applies: (channel) => channel.transport !== "a2a" && channel.offers(CART),
    async run(channel) {
      const payload = { line_items: [{ item: { id: channel.item }, quantity: 1 }] };
      const answer = await channel.call(createCart, { payload });
      const id = resourceId(answer);
      const canceled = id === undefined ? undefined : await channel.call(cancelCart, { id });
      const body = bodyOf(answer);
      needs(canceled || answer.codes.length === 0, `No cart was made: ${answer.summary}. Give another --item.`);
      shaped(AnyCart, body, "The cart");
      if (canceled) bodyOf(canceled);
    },
  },
];
