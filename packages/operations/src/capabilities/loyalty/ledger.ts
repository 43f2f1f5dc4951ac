// The points of the gateway's own program. An order writes only records of its own: its entry, and a change for each
// time that its points move. Changes are posted to the member's balance afterwards, which keeps reading it cheap.
import { sum } from "@tillgate/protocol";
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { retryingConflicts } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { Conflict, type Write } from "../../ports/store.ts";
import { keptBy } from "./points.ts";

/** Far more than one member's orders can change between two postings. */
const MOST_UNPOSTED = 1000;

/** Each value names its customer, which is how erasure finds it. */
interface Held {
  customerId: string;
  points: number;
}

export interface LedgerEntry extends Held {
  orderId: string;
  label: string;
  placedAt: number;
  earned: number;
}

type Records = Pick<Runtime, "collection" | "store">;

const entriesIn = ({ collection }: Records): Collection<LedgerEntry> => collection(`${PERSONAL}loyalty-entries`);
const changesIn = ({ collection }: Records): Collection<Held & { key: string }> =>
  collection(`${PERSONAL}loyalty-changes`);
const balancesIn = ({ collection }: Records): Collection<Held & { postings: number }> =>
  collection(`${PERSONAL}loyalty-balances`);

const pointsIn = (values: readonly Held[]): number => sum(values.map(({ points }) => points));

function changeOf(records: Records, order: OrderRecord, customerId: string, points: number): Promise<Write> {
  const key = `${order.id} ${order.revision}`;
  return changesIn(records).prepare(key, () => ({ key, customerId, points }), customerId);
}

export async function earning(
  records: Records,
  order: OrderRecord,
  customerId: string,
  earned: number,
): Promise<Write[]> {
  if (earned === 0) return [];
  const { id: orderId, label, createdAt: placedAt } = order;
  const entry = { customerId, orderId, label, placedAt, earned, points: earned };
  return [
    await entriesIn(records).prepare(orderId, () => entry, customerId),
    await changeOf(records, order, customerId, earned),
  ];
}

/** Brings an order's entry in line with its adjustments. One that has been erased stays so. */
export async function adjusting(records: Records, order: OrderRecord): Promise<Write[]> {
  const entry = await entriesIn(records).read(order.id);
  const points = entry ? keptBy(order, entry.earned) : 0;
  if (!entry || points === entry.points) return [];
  const write = await entriesIn(records).prepare(order.id, (stored) => {
    if (stored?.points !== entry.points) throw new Conflict("The entry has just been changed or erased.");
    return { ...stored, points };
  });
  return [write, await changeOf(records, order, entry.customerId, points - entry.points)];
}

/** Posts the changes of this order's member. Each is deleted in the commit that counts it, so it counts once. */
export function post(records: Records, orderId: string): Promise<void> {
  return retryingConflicts(async () => {
    const { customerId } = (await entriesIn(records).read(orderId)) ?? {};
    const changes = customerId ? await changesIn(records).about(customerId, MOST_UNPOSTED) : [];
    if (!customerId || changes.length === 0) return;
    const removals = (
      await Promise.all(changes.map(({ key }) => changesIn(records).prepareRemoval(key, { isErasure: false })))
    ).flat();
    if (removals.length < changes.length) throw new Conflict("Another replica is posting these changes.");
    const balance = await balancesIn(records).prepare(customerId, (before) => ({
      customerId,
      points: (before?.points ?? 0) + pointsIn(changes),
      postings: (before?.postings ?? 0) + 1,
    }));
    await records.store.commit([balance, ...removals]);
  });
}

export function balanceOf(records: Records, customerId: string): Promise<number> {
  return retryingConflicts(async () => {
    const posted = await balancesIn(records).read(customerId);
    const changes = await changesIn(records).about(customerId, MOST_UNPOSTED);
    const again = await balancesIn(records).read(customerId);
    if (again?.postings !== posted?.postings) throw new Conflict("Changes were posted between the two reads.");
    return (posted?.points ?? 0) + pointsIn(changes);
  });
}

/** The newest first. */
export function entriesOf(records: Records, customerId: string, limit: number): Promise<LedgerEntry[]> {
  return entriesIn(records).about(customerId, limit);
}
