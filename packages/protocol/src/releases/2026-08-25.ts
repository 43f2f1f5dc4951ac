// The newest release. Our schemas have its shape, so there is nothing to translate.
import { CHECKOUT, FULFILLMENT, ORDER } from "../capabilities.ts";
import type { Release } from "./release.ts";

export const august: Release = {
  version: "2026-08-25",
  keyList: "keys",
  pages: {
    [CHECKOUT]: "shopping/checkout",
    [FULFILLMENT]: "shopping/extensions/fulfillment",
    [ORDER]: "shopping/order",
  },
  serviceSchemas: { rest: "rest.openapi.json", mcp: "mcp.openrpc.json" },
  lift: (_resource, payload) => payload,
  lower: (_resource, answer) => answer,
};
