// An order's lines, as its forms offer them and its history names them.

import type { GroupView, MerchantOrder } from "@tillgate/admin-api";
import type { Item, LineQuantity } from "@tillgate/protocol";
import { amountOf, totalIn } from "../format.ts";

interface OpenLine {
  id: string;
  item: Item;
  left: number;
  /** What the form begins with. */
  usual: number;
}

/** An address or a location, with the lines that can take a step there. */
export interface Place {
  name: string;
  lines: OpenLine[];
}

type Openness = (unfulfilled: number, ready: number) => Pick<OpenLine, "left" | "usual">;

const all = (left: number): ReturnType<Openness> => ({ left, usual: left });

function placesOf(order: MerchantOrder, method: GroupView["method"], openness: Openness): Place[] {
  const places = new Map<string, Place>();
  for (const { line_items, location, address } of order.groups.filter((group) => group.method === method)) {
    const name = location?.name ?? address.join(", ");
    const place = places.get(location?.id ?? name) ?? { name, lines: [] };
    for (const { id, item, quantity } of order.line_items) {
      const member = line_items.find((line) => line.id === id);
      const open = member && openness(quantity.total - quantity.fulfilled, member.ready ?? 0);
      if (open && open.left > 0) place.lines.push({ id, item, ...open });
    }
    if (place.lines.length > 0) places.set(location?.id ?? name, place);
  }
  return [...places.values()];
}

export const toShip = (order: MerchantOrder): Place[] => placesOf(order, "shipping", all);

export const toMakeReady = (order: MerchantOrder): Place[] =>
  placesOf(order, "pickup", (unfulfilled, ready) => all(unfulfilled - ready));

/** Where something waits, that is what the buyer has come for. */
export function toCollect(order: MerchantOrder): Place[] {
  const waits = order.groups.some(({ line_items }) => line_items.some(({ ready }) => ready));
  return placesOf(order, "pickup", (left, ready) => ({ left, usual: waits ? ready : left }));
}

export function toReturn({ line_items, lines }: MerchantOrder): Place[] {
  const out = line_items.flatMap(({ id, item }) =>
    lines
      .filter((line) => line.id === id && line.returnable > 0)
      .map(({ returnable }) => ({ id, item, left: returnable, usual: 0 })),
  );
  return [{ name: "", lines: out }];
}

/** At first only what has come back is chosen, since a refund need not be for any goods. */
export function toRefund({ line_items, refundable }: MerchantOrder): Place[] {
  const lines = line_items.flatMap(({ id, item }) =>
    refundable
      .filter((line) => line.id === id)
      .map(({ quantity, returned }) => ({ id, item, left: quantity, usual: returned })),
  );
  return [{ name: "", lines }];
}

export const downloadsLeft = (order: MerchantOrder): OpenLine[] =>
  placesOf(order, "digital", all).flatMap(({ lines }) => lines);

export const leftToRefund = (order: MerchantOrder): number => totalIn(order.totals) - order.refunded;

export function contentsOf(order: MerchantOrder, lines: readonly LineQuantity[]): string {
  return lines
    .map(({ id, quantity }) => {
      const item = order.line_items.find((line) => line.id === id)?.item;
      return `${amountOf(Math.abs(quantity), item?.quantity_unit)} × ${item?.title ?? id}`;
    })
    .join(", ");
}
