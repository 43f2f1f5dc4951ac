// Wraps every call of a port, without knowing its methods.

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

export const SHOP_PARTS = ["catalog", "loyalty", "orders", "ownCheckout", "stockroom"];
