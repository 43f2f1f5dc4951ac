// A checkout that is paid in the merchant's own: the link that leads there, and what its reader is told.
import { errorMessage, type Message, warningMessage } from "@tillgate/protocol";
import { digestOf } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { HandedBasket } from "../../ports/handoff.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { Quote } from "../../ports/sale.ts";
import type { View } from "../view.ts";

/** What RFC 9110 asks every server to take. */
const LONGEST_LINK = 8000;

/** A link may count an item that it names twice only once. */
function linesByItem({ lines }: Quote): HandedBasket["lines"] {
  const merged = new Map<string, HandedBasket["lines"][number]>();
  for (const { itemId, quantity, unit } of lines)
    merged.set(itemId, { itemId, unit, quantity: quantity + (merged.get(itemId)?.quantity ?? 0) });
  return [...merged.values()];
}

function standingCodes({ basket: { discountCodes = [] }, quote: { rejectedCodes } }: CheckoutRecord): string[] {
  return discountCodes.filter((_, place) => !rejectedCodes?.some(({ index }) => index === place));
}

/** With hand-off, the record with the link for what it now holds. Its `group` leads from the shop's order back to it. */
export async function withHandoffLink({ handoff }: Runtime, record: CheckoutRecord): Promise<CheckoutRecord> {
  if (!handoff) return record.handoff ? { ...record, handoff: undefined } : record;
  const { id, secret, owner, quote } = record;
  // The link ends up in the shop's analytics, so it must tell neither the id nor the secret: each opens the checkout.
  const reference = record.group ?? digestOf("handoff", id, secret);
  const lines = linesByItem(quote);
  const [discountCode] = standingCodes(record);
  const source = URL.parse(owner.platform ?? "")?.hostname;
  const link = lines.length > 0 ? await handoff.linkTo({ lines, discountCode, reference, source }) : undefined;
  return Object.assign({}, record, { group: reference, handoff: link && link.url.length > LONGEST_LINK ? null : link });
}

/** The merchant's checkout asks for these itself. */
const ASKED_THERE = /^\$\.(buyer|fulfillment|context|payment)\b/;

function isAskedThere({ type, code, path = "" }: Message): boolean {
  return type === "error" && (code === "fulfillment_required" || (code === "missing" && ASKED_THERE.test(path)));
}

function linkMessages(record: CheckoutRecord, { wording }: View): Message[] {
  const { handoff: link, quote } = record;
  if (quote.lines.length === 0) return [];
  if (link === null) return [errorMessage("too_many_items", wording.say("handoff.too_many_items"), "$.line_items")];
  if (!link) return [errorMessage("outdated", wording.say("handoff.outdated"))];
  const items = quote.lines.flatMap(({ itemId, title: item }, index) =>
    link.lacksItems?.includes(itemId)
      ? warningMessage("handoff_item", wording.say("handoff.add_item", { item }), `$.line_items[${index}]`)
      : [],
  );
  const codes = standingCodes(record)
    .slice(link.lacksCode ? 0 : 1)
    .map((code) => warningMessage("handoff_code", wording.say("handoff.enter_code", { code }), "$.discounts.codes"));
  const handoff = errorMessage("handoff", wording.say("handoff.pay_there"), undefined, "requires_buyer_input");
  return [handoff, ...items, ...codes];
}

/** The messages of a checkout that is handed off, from those that it would otherwise have. */
export function handoffMessages(record: CheckoutRecord, messages: Message[], view: View): Message[] {
  const obstacles = messages.filter((message) => !isAskedThere(message));
  return record.phase === "open" ? [...obstacles, ...linkMessages(record, view)] : obstacles;
}
