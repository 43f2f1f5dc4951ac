// Everything that the merchant's own API can do.
import { type DeliveryView, Fault, type FlagView, type MerchantOrder } from "@tillgate/protocol";
import { ATTENTION, clearFlag, viewFlag } from "./attention.ts";
import { type Erased, eraseBuyer } from "./erasure.ts";
import type { KeyKeeper } from "./keys/keeper.ts";
import type { OrderAction } from "./order/changes.ts";
import { changeOrder, showOrder, viewOrder } from "./order/desk.ts";
import { replayDelivery, viewDelivery } from "./outbox/desk.ts";
import type { Kind, Records } from "./ports/store.ts";
import type { Runtime } from "./runtime.ts";

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Page<Entry> {
  entries: Entry[];
  /** Present while there is more. */
  cursor?: string;
}

export interface MerchantDesk {
  listOrders(request: PageRequest): Promise<Page<MerchantOrder>>;
  showOrder(name: string): Promise<MerchantOrder>;
  changeOrder(name: string, action: OrderAction, request: unknown, key?: string): Promise<MerchantOrder>;
  listFailedDeliveries(request: PageRequest): Promise<Page<DeliveryView>>;
  replayDelivery(id: string): Promise<DeliveryView>;
  listFlags(request: PageRequest): Promise<Page<FlagView>>;
  dismissFlag(id: string): Promise<void>;
  eraseBuyer(email: string): Promise<Erased>;
  keys: Pick<KeyKeeper, "list" | "rotate" | "revoke">;
}

async function pageOf<K extends Kind, Entry>(
  { store }: Runtime,
  kind: K,
  { limit, cursor, group }: PageRequest & { group?: string },
  view: (record: Records[K]) => Entry,
): Promise<Page<Entry>> {
  const [, time, id] = /^(\d{1,15})\.([\w.:-]+)$/.exec(cursor ?? "") ?? [];
  if (cursor !== undefined && id === undefined)
    throw new Fault("invalid_request", "The cursor is not one that we gave.");
  const after = id === undefined ? undefined : { createdAt: Number(time), id };
  const records = await store.list(kind, { group, after, limit: limit + 1 });
  const last = records.length > limit ? records[limit - 1] : undefined;
  return { entries: records.slice(0, limit).map(view), cursor: last && `${last.createdAt}.${last.id}` };
}

export function merchantDesk(runtime: Runtime, keys: KeyKeeper): MerchantDesk {
  return {
    listOrders: (request) => pageOf(runtime, "orders", request, (order) => viewOrder(runtime, order)),
    showOrder: (name) => showOrder(runtime, name),
    changeOrder: (...change) => changeOrder(runtime, ...change),
    listFailedDeliveries: (request) => pageOf(runtime, "outbox", { ...request, group: "failed" }, viewDelivery),
    replayDelivery: (id) => replayDelivery(runtime, id),
    listFlags: (request) => pageOf(runtime, "notes", { ...request, group: ATTENTION }, viewFlag),
    async dismissFlag(id) {
      if (!(await clearFlag(runtime, id))) throw new Fault("not_found", "No such flag.");
    },
    eraseBuyer: (email) => eraseBuyer(runtime, email),
    keys,
  };
}
