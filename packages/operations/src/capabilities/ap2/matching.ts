// Whether a checkout's items are exactly what a mandate asks for. It is a maximum flow, found by shortest augmenting paths.

export interface Requirement {
  quantity: number;
  /** Item ids, which may be mixed. */
  accepts: readonly string[];
}

interface Item {
  /** Units that no requirement has been given. */
  left: number;
  /** Units that each has been given. None is zero. */
  given: Map<Need, number>;
}

interface Need {
  left: number;
  accepts: Item[];
}

/** `need` takes units of `item`, which the need of the hop after it gives up. */
interface Hop {
  need: Need;
  item: Item;
  before?: Hop;
}

/** The last hop of a path to an item with units left. `spend` is told of the work done. */
function pathFrom(start: Need, spend: (steps: number) => void): Hop | undefined {
  const reachedBy = new Map<Need, Hop | undefined>([[start, undefined]]);
  const seen = new Set<Item>();
  // A map's iterator also visits what is added meanwhile, which makes it the queue.
  for (const [need, before] of reachedBy) {
    spend(need.accepts.length);
    for (const item of need.accepts) {
      if (seen.has(item)) continue;
      seen.add(item);
      const hop = { need, item, before };
      if (item.left > 0) return hop;
      spend(item.given.size);
      for (const holder of item.given.keys()) if (!reachedBy.has(holder)) reachedBy.set(holder, hop);
    }
  }
  return undefined;
}

function give({ given }: Item, need: Need, units: number): void {
  const total = (given.get(need) ?? 0) + units;
  if (total > 0) given.set(need, total);
  else given.delete(need);
}

function augment(start: Need, end: Hop): void {
  let units = Math.min(start.left, end.item.left);
  for (let hop = end; hop.before; hop = hop.before) units = Math.min(units, hop.before.item.given.get(hop.need) ?? 0);
  for (let hop: Hop | undefined = end; hop; hop = hop.before) {
    give(hop.item, hop.need, units);
    if (hop.before) give(hop.before.item, hop.need, -units);
  }
  start.left -= units;
  end.item.left -= units;
}

/** True if each requirement can be given its quantity, with no unit given twice and none left over. */
export function matchesExactly(
  requirements: readonly Requirement[],
  lines: readonly { item: { id: string }; quantity: number }[],
  spend: (steps: number) => void,
): boolean {
  const items = new Map<string, Item>();
  for (const { item, quantity } of lines) {
    items.set(item.id, { left: quantity + (items.get(item.id)?.left ?? 0), given: new Map() });
  }
  for (const { quantity, accepts } of requirements) {
    const need = { left: quantity, accepts: accepts.flatMap((id) => items.get(id) ?? []) };
    while (need.left > 0) {
      const path = pathFrom(need, spend);
      if (!path) return false;
      augment(need, path);
    }
  }
  return [...items.values()].every(({ left }) => left === 0);
}
