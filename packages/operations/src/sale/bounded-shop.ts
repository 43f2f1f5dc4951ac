// Holds a shop that is not our own to the port's promise: every call ends, and a failure is `unavailable`.
import { Fault } from "@tillgate/protocol";
import type { Shop } from "../ports/shop.ts";

/** Below a completion's lease, so that a call has been given up before another process takes over. */
const LONGEST_CALL_MS = 18_000;

async function bounded<Result>(call: () => Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`The shop took more than ${LONGEST_CALL_MS} ms.`)), LONGEST_CALL_MS);
  });
  try {
    return await Promise.race([call(), late]);
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw new Fault("unavailable", "The shop is not answering. Try again shortly.", { cause, retryAfter: 5 });
  } finally {
    clearTimeout(timer);
  }
}

/** The same object, with `around` wrapped about each call of its methods and of those of its `parts`. */
export function intercepted<Port extends object>(
  port: Port,
  around: (call: () => Promise<unknown>, method: string) => Promise<unknown>,
  parts: readonly string[] = [],
): Port {
  // An empty target, because a proxy may not answer differently for a frozen object.
  return new Proxy({} as Port, {
    get(_, name: string) {
      const member: unknown = Reflect.get(port, name);
      if (typeof member === "function") return (...args: unknown[]) => around(() => member.apply(port, args), name);
      return member && parts.includes(name) ? intercepted(member, around) : member;
    },
    has: (_, name) => name in port,
    getPrototypeOf: () => Reflect.getPrototypeOf(port),
  });
}

export const SHOP_PARTS = ["catalog", "orders"];

export function boundedShop(shop: Shop): Shop {
  return intercepted(shop, bounded, SHOP_PARTS);
}
