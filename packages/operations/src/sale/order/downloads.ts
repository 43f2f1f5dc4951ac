// The files that an order hands over, and the link to each.
import type { DownloadView, FulfillmentEvent } from "@tillgate/protocol";
import { raiseDailyFlag } from "../../kernel/attention.ts";
import { withinTime } from "../../kernel/background.ts";
import { digestOf, UNGUESSABLE_LENGTH } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { ItemFile } from "../../ports/downloads.ts";
import type { OrderFile, OrderRecord } from "../../ports/records/order.ts";
import { fulfilledOf, isCalledOff, isOnHold, linksEventId, outstanding } from "./progress.ts";
import { unrefundedOf } from "./refunded-items.ts";

/** The buyer waits for this, having paid. */
const FIRST_TRY_MS = 5000;

export function flagUnread(runtime: Runtime, order: OrderRecord, itemId: string, content: string): Promise<void> {
  return raiseDailyFlag(runtime, `download_${digestOf(itemId)}`, {
    type: "download_failed",
    content,
    checkout_id: order.checkoutId,
    order_id: order.id,
  });
}

/** A shop's export may name files that only the shop itself can read. */
async function canOpen(runtime: Runtime, order: OrderRecord, itemId: string, file: ItemFile): Promise<boolean> {
  const open = new AbortController();
  try {
    await withinTime(runtime.shop.downloads?.open(file, open.signal), FIRST_TRY_MS);
    return true;
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, "");
    const content = `The buyer of order ${order.label} got no link for "${file.name}": ${cause}. Send it yourself, and correct the file of the item "${itemId}".`;
    await flagUnread(runtime, order, itemId, content);
    return false;
  } finally {
    open.abort();
  }
}

/** A new order with its items' files. A download is delivered from the start if its first file can be opened. */
export async function withFiles(runtime: Runtime, order: OrderRecord): Promise<OrderRecord> {
  const { lines } = order.quote;
  const { downloads } = runtime.shop;
  if (!downloads) return order;
  const byItem = new Map(await withinTime(downloads.filesOf(lines.map(({ itemId }) => itemId)), FIRST_TRY_MS));
  await Promise.all(
    [...byItem].map(async ([itemId, [first]]) => {
      if (first && !(await canOpen(runtime, order, itemId, first))) byItem.delete(itemId);
    }),
  );
  const files = lines.flatMap(({ id, itemId }) => byItem.get(itemId)?.map((file) => ({ ...file, lineId: id })) ?? []);
  if (files.length === 0) return order;
  const delivery: FulfillmentEvent = {
    id: linksEventId(order),
    type: "delivered",
    occurred_at: new Date(order.createdAt).toISOString(),
    line_items: outstanding(order, "none").filter(({ id }) => files.some(({ lineId }) => lineId === id)),
  };
  return { ...order, files, events: delivery.line_items.length > 0 ? [delivery] : [] };
}

/** It does not give the order's secret away, so a link that is passed on shows nobody the buyer's address. */
export function secretOfFile({ secret, files = [] }: OrderRecord, file: OrderFile): string {
  return digestOf("download", secret, files.indexOf(file)).slice(0, UNGUESSABLE_LENGTH);
}

/** Why a line's files cannot be had, if they cannot. */
export function barOn(order: OrderRecord, lineId: string): "ended" | "on_hold" | undefined {
  const line = order.quote.lines.find(({ id }) => id === lineId);
  if (!line || isCalledOff(order) || unrefundedOf(order, line) === 0) return "ended";
  return isOnHold(order) ? "on_hold" : undefined;
}

/** Each file, and each download that has none. */
export function downloadsOf({ publicUrl }: Runtime, order: OrderRecord): DownloadView[] {
  return order.quote.lines.flatMap((line): DownloadView[] => {
    const files = order.files?.filter(({ lineId }) => lineId === line.id) ?? [];
    if (files.length === 0 && line.requiresShipping) return [];
    const about = { line_id: line.id, name: line.title };
    const bar = barOn(order, line.id);
    if (bar) return [{ ...about, state: bar }];
    if (files.length === 0) return [{ ...about, state: fulfilledOf(order, line) > 0 ? "sent" : "unsent" }];
    return files.map((file) => ({
      ...about,
      name: file.name,
      state: "available",
      url: `${publicUrl}/order/${order.id}/files/${secretOfFile(order, file)}`,
    }));
  });
}
