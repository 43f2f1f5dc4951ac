// Which goods a change is for.
import { formatQuantity, Id, LIMITS, type LineQuantity } from "@tillgate/protocol";
import { z } from "zod";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup } from "../../ports/sale.ts";
import { groupOf, isRefundedInFull } from "../../sale/order/progress.ts";
import { refuse, requireLive, requireUnheld } from "./change.ts";

// It is strict: a misspelt `line_items` must not ship the whole order.
export const Selection = z.strictObject({
  group: Id.optional().describe("Only this one of the order's groups"),
  line_items: z
    .array(
      z.strictObject({
        id: Id,
        quantity: z.int().min(1).optional().describe("In steps of the line's quantity_unit, if it has one"),
      }),
    )
    .min(1)
    .max(LIMITS.lines)
    .optional(),
});
export type Selection = z.infer<typeof Selection>;

export interface Step {
  method: "shipping" | "pickup";
  /** As in "has 2 left to ship". */
  verb: string;
  /** What can still take this step. */
  left: readonly LineQuantity[];
  /** What a request without `line_items` means, if not all that is left. */
  usual?: readonly LineQuantity[];
}

const METHODS = { shipping: "is to be shipped", pickup: "is for pickup", none: "is a download" };

/** For a merchant who has taken the wrong step: the first of these lines that goes another way. */
function otherMethodOf(order: OrderRecord, lines: readonly { id: string }[], method: Step["method"]): string {
  for (const { id } of lines) {
    const actual = groupOf(order, id)?.method ?? method;
    if (actual !== method) return ` Line "${id}" ${METHODS[actual]}.`;
  }
  return "";
}

/** Parcels to one address can still go in one box. */
export const placeOf = (group: QuotedGroup | undefined): string =>
  group?.locationId ?? JSON.stringify(group?.destination);

function requireOnePlace(order: OrderRecord, lines: readonly LineQuantity[]): void {
  const groups = [...new Set(lines.map(({ id }) => groupOf(order, id)))];
  if (new Set(groups.map(placeOf)).size < 2) return;
  const choices = groups.map((group) => `${group?.id} (${group?.lineIds.join(", ")})`).join(", ");
  throw refuse(
    `These goods of order ${order.label} are for different places. Name one group or its lines: ${choices}.`,
  );
}

/** The lines that are asked for, each by default with all that is `left` of it. More than that is refused. */
export function takeLines(
  order: OrderRecord,
  asked: NonNullable<Selection["line_items"]>,
  left: readonly LineQuantity[],
  verb: string,
  hint = "",
): LineQuantity[] {
  const open = new Map(left.map(({ id, quantity }) => [id, quantity]));
  return asked.map(({ id, quantity }) => {
    const available = open.get(id) ?? 0;
    if (available === 0 || (quantity ?? 0) > available) {
      const rest = formatQuantity(available, order.quote.lines.find((line) => line.id === id)?.unit);
      throw refuse(`Line "${id}" of order ${order.label} has ${rest} left to ${verb}.${hint}`);
    }
    open.delete(id);
    return { id, quantity: quantity ?? available };
  });
}

export function selectLines(order: OrderRecord, { group, line_items: asked }: Selection, step: Step): LineQuantity[] {
  const { method, verb, left, usual = left } = step;
  requireLive(order);
  if (isRefundedInFull(order)) throw refuse(`Order ${order.label} has been refunded in full.`);
  if (group !== undefined && !order.quote.groups.some(({ id }) => id === group))
    throw refuse(`Order ${order.label} has no group "${group}".`);
  const isMeant = ({ id }: { id: string }): boolean => group === undefined || groupOf(order, id)?.id === group;
  const meant = asked ?? order.quote.lines.filter((line) => line.requiresShipping && isMeant(line));
  const hint = otherMethodOf(order, meant, method);

  const open = left.filter(isMeant);
  if (open.length === 0) throw refuse(`Order ${order.label} has nothing left to ${verb}.${hint}`);
  requireUnheld(order);
  const lines = takeLines(order, asked ?? usual.filter(isMeant), open, verb, hint);
  if (lines.length === 0) throw refuse(`None of that is ready yet. To ${verb} it all the same, name its lines.`);
  requireOnePlace(order, lines);
  return lines;
}
