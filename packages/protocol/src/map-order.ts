// The order of a map's keys, which JSON does not keep. `ucp.map_order` carries it from 2026-08-25.

export type MapOrder = Record<string, string[]>;

/** The member for a `ucp` that lists these handlers. One alone has no order. */
export function handlerOrder(handlers: object | undefined): { map_order: MapOrder } | undefined {
  const names = handlers && Object.keys(handlers);
  return names && names.length > 1 ? { map_order: { payment_handlers: names } } : undefined;
}

/** The listed keys first, and then the others as RFC 8785 sorts them. Unknown and repeated keys are ignored. */
export function inMapOrder<Value>(map: Record<string, Value>, order: readonly string[] = []): [string, Value][] {
  const keys = new Set([...order, ...Object.keys(map).sort()]);
  return [...keys].filter((key) => Object.hasOwn(map, key)).map((key) => [key, map[key] as Value]);
}
