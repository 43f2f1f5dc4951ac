// The buyer's links: where they lead, and how long they work.

import { DAY_MS } from "../../kernel/days.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { OwnedRecord } from "../../ports/records/record.ts";
import type { CartRecord } from "../../ports/records/session.ts";

export const PAGES = ["cart", "checkout", "order"] as const;
export type PageName = (typeof PAGES)[number];

const ORDER_LINK_TTL_MS = 180 * DAY_MS;
/** Long enough for a buyer who comes back to the tab to find their order. */
const CONFIRMATION_TTL_MS = 7 * DAY_MS;

export function buyerLink(
  { publicUrl, links }: Pick<Runtime, "publicUrl" | "links">,
  page: PageName,
  { id, secret }: Pick<OwnedRecord, "id" | "secret">,
): string {
  const template = links?.storefront?.[page];
  return template?.replaceAll("{id}", id).replaceAll("{secret}", secret) ?? `${publicUrl}/${page}/${id}/${secret}`;
}

export function linkExpiry({ links }: Runtime, record: CartRecord | CheckoutRecord | OrderRecord): number {
  if ("events" in record) {
    const times = [...record.events, ...record.adjustments].map(({ occurred_at }) => Date.parse(occurred_at));
    return Math.max(record.createdAt, ...times) + (links?.orderTtlMs ?? ORDER_LINK_TTL_MS);
  }
  const isBought = "phase" in record && (record.phase === "completing" || record.phase === "completed");
  return record.expiresAt + (isBought ? CONFIRMATION_TTL_MS : 0);
}
