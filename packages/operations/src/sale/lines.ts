// A quote's lines as UCP's line items, and what a caller must know of each.
import {
  EACH,
  errorMessage,
  formatQuantity,
  type Item,
  type LineItem,
  type Message,
  sum,
  type Total,
  unitLabel,
  warningMessage,
} from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Priced, SessionLine } from "../ports/records/session.ts";
import type { Quote, QuotedLine, Unit } from "../ports/sale.ts";
import { describeObjection } from "./prose.ts";
import { quantityUnitOf, unitPriceOf } from "./units.ts";
import { whyUnsold } from "./unsold.ts";
import type { View } from "./view.ts";

/** UCP has no discount of zero. */
export function reduction(type: string, amount: number, display_text?: string): Total[] {
  return amount === 0 ? [] : [{ type, display_text, amount: -amount }];
}

export function discountOn(lineId: string, { discounts = [] }: Quote): number {
  return sum(discounts.map(({ allocations }) => allocations?.[lineId] ?? 0));
}

function itemOf({ itemId, title, unitPrice, imageUrl, unit, unitPricing }: QuotedLine, currency: string): Item {
  const item: Item = { id: itemId, title, price: unitPrice, image_url: imageUrl };
  if (unit) item.quantity_unit = quantityUnitOf(unit);
  if (unitPricing) item.unit_price = unitPriceOf(unitPrice, currency, unitPricing);
  return item;
}

export function lineItemsOf(quote: Quote): LineItem[] {
  return quote.lines.map((line) => {
    const { id, quantity, subtotal } = line;
    const discount = discountOn(id, quote);
    return {
      id,
      item: itemOf(line, quote.currency),
      quantity,
      totals: [
        { type: "subtotal", amount: subtotal },
        ...reduction("items_discount", discount),
        { type: "total", amount: subtotal - discount },
      ],
    };
  });
}

function mismatch(item: string, soldBy: Unit | undefined, path: string, wording: Wording): Message {
  const step = formatQuantity(1, soldBy, wording.language);
  const content = soldBy
    ? wording.say("units.sold_by_measure", { item, code: soldBy.code, scale: soldBy.scale, step })
    : wording.say("units.sold_by_piece", { item, code: EACH.code });
  return errorMessage("quantity_unit_mismatch", content, path);
}

/** An index would name another line, since this one is not among the answer's. */
const pathOfAbsent = ({ itemId }: SessionLine): string => `$.line_items[?@.item.id==${JSON.stringify(itemId)}].item`;

/** The lines that a path's index counts. */
type Counted = readonly { id: string }[];

function whyAbsent(line: SessionLine, index: number, counted: Counted, priced: Priced, view: View): Message {
  const { itemId, revised } = line;
  const { viewer, wording } = view;
  const isCounted = counted[index]?.id === line.id;
  if (revised?.reason === "mismatch") {
    const path = isCounted || counted.length === 0 ? `$.line_items[${index}].item` : pathOfAbsent(line);
    return mismatch(itemId, revised.soldBy, `${path}.quantity_unit`, wording);
  }
  const problem = whyUnsold(line, priced, view);
  const isNumbered = priced.contents.lines.length > 1 && viewer.proof !== "buyer";
  const content = isNumbered ? wording.say("next.on_line", { number: index + 1, problem }) : problem;
  // Its index in the request will do, where the answer has no other line there.
  const path = isCounted || index >= counted.length ? `$.line_items[${index}]` : pathOfAbsent(line);
  return errorMessage("item_unavailable", content, path);
}

function whyRevised({ revised }: SessionLine, quoted: QuotedLine, path: string, wording: Wording): Message[] {
  const { title: item, unit } = quoted;
  if (revised?.reason === "mismatch") return [mismatch(item, revised.soldBy, `${path}.item.quantity_unit`, wording)];
  if (!revised || !unit) return [];
  const asked = formatQuantity(revised.from.quantity, revised.from.unit, wording.language);
  const quantity = formatQuantity(quoted.quantity, unit, wording.language);
  if (revised.reason === "rounded") {
    const increment = formatQuantity(unit.increment ?? 1, unit, wording.language);
    const content = wording.say("units.rounded", { item, increment, asked, quantity });
    return [warningMessage("quantity_increment_revised", content, `${path}.quantity`)];
  }
  const values = { item, unit: unitLabel(unit), asked, quantity };
  const content = wording.say(asked === quantity ? "units.recounted" : "units.converted", values);
  return [warningMessage("quantity_unit_converted", content, `${path}.quantity`)];
}

/** Of stock and the shop's limit, the one that leaves less. */
function whyShort({ title: item, available, allowed, unit }: QuotedLine, path: string, wording: Wording): Message[] {
  if (allowed !== undefined && allowed < (available ?? Number.POSITIVE_INFINITY)) {
    const quantity = formatQuantity(allowed, unit, wording.language);
    const content = wording.say(allowed === 0 ? "lines.limit_used" : "lines.over_limit", { item, quantity });
    return [errorMessage("quantity_limit_exceeded", content, `${path}.quantity`)];
  }
  if (available === undefined) return [];
  if (available === 0) return [errorMessage("out_of_stock", wording.say("lines.out_of_stock", { item }), path)];
  const quantity = formatQuantity(available, unit, wording.language);
  return [errorMessage("out_of_stock", wording.say("lines.short_of_stock", { item, quantity }), `${path}.quantity`)];
}

/** A line is never dropped or changed quietly, and an error stands until the platform sends what can be had. */
export function lineMessages(priced: Priced, view: View, counted: Counted = priced.quote.lines): Message[] {
  const { contents, quote } = priced;
  const paths = new Map(counted.map(({ id }, index) => [id, `$.line_items[${index}]`]));
  const pathOf = (lineId = ""): string => paths.get(lineId) ?? "$.line_items";
  const quoted = new Set(quote.lines.map(({ id }) => id));
  const absent = contents.lines.flatMap((line, index) =>
    quoted.has(line.id) ? [] : whyAbsent(line, index, counted, priced, view),
  );
  const revised = contents.lines.filter((line) => line.revised);
  const present = quote.lines.flatMap((line) => {
    const own = revised.find(({ id }) => id === line.id);
    const path = pathOf(line.id);
    return [...(own ? whyRevised(own, line, path, view.wording) : []), ...whyShort(line, path, view.wording)];
  });
  const objections = (quote.objections ?? []).map((objection) =>
    errorMessage("not_allowed", describeObjection(objection, view), pathOf(objection.lineId)),
  );
  return [...absent, ...present, ...objections];
}

/** Why nothing was created. The answer has no lines, so its paths count the request's. */
export function whyRefused(priced: Priced, view: View): Message[] {
  return lineMessages(priced, view, priced.contents.lines);
}

export function hasAnythingForSale({ quote }: Priced): boolean {
  return quote.lines.some(({ available }) => available !== 0);
}
