// Times and traces the calls to the shop and to the processors.

import type { Catalog } from "../../ports/catalog.ts";
import type { PaymentProcessor } from "../../ports/payments.ts";
import type { OrderFeed, Shop } from "../../ports/shop.ts";
import { intercepted, SHOP_PARTS } from "../intercept.ts";
import type { Instruments, PortName } from "./instruments.ts";
import { inPortSpan } from "./spans.ts";

/** Any other method is the merchant's own, for their extensions, and need not return a promise. */
const METHODS: Record<PortName, ReadonlySet<string>> = {
  shop: new Set<keyof Shop | keyof Catalog | keyof OrderFeed>([
    "quote",
    "reserve",
    "release",
    "placeOrder",
    "markPaid",
    "cancelOrder",
    "eraseBuyer",
    "search",
    "find",
    "read",
    "changedSince",
  ]),
  processor: new Set<keyof PaymentProcessor>([
    "balanceOf",
    "authorize",
    "lookup",
    "capture",
    "void",
    "refund",
    "receive",
  ]),
};

function outcomeOf(result: unknown): string {
  const answer = result as { refused?: unknown; outcome?: unknown } | undefined;
  if (answer?.refused) return "refused";
  return answer?.outcome === "declined" || answer?.outcome === "needs_buyer" ? answer.outcome : "success";
}

export function watched<Port extends Shop | PaymentProcessor>(name: PortName, port: Port, metrics: Instruments): Port {
  async function timed(call: () => Promise<unknown>, method: string): Promise<unknown> {
    const started = performance.now();
    let outcome = "error";
    try {
      const result = await inPortSpan(name, method, call, outcomeOf);
      outcome = outcomeOf(result);
      return result;
    } finally {
      metrics.port(name, method, outcome, performance.now() - started);
    }
  }
  const methods = METHODS[name];
  const parts = name === "shop" ? SHOP_PARTS : [];
  return intercepted(port, (call, method) => (methods.has(method) ? timed(call, method) : call()), parts);
}
