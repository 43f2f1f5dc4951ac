// What every email about an order has: its frame, and how it names goods and places.
import { addressLines, formatQuantity, type LineQuantity, unitLabel } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { type Business, findLocation } from "../../../kernel/business.ts";
import { type Paragraph, plainEmail } from "../../../kernel/plain-email.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { Email } from "../../../ports/mailer.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";
import type { QuotedGroup, QuotedLine } from "../../../ports/sale.ts";
import { buyerLink } from "../../buyer/links.ts";

export interface EmailBody {
  subject: string;
  paragraphs: Paragraph[];
}

export function describeLine(line: QuotedLine, currency: string, wording: Wording): string {
  const { title: item, unit, unitPrice } = line;
  const quantity = formatQuantity(line.quantity, unit, wording.language);
  if (!unit) return wording.say("email.pieces", { item, quantity });
  const price = wording.money(unitPrice, currency);
  return wording.say("email.measure", { item, quantity, price, unit: unitLabel(unit) });
}

/** The lines that an event or an adjustment names. */
export function goodsIn({ quote }: OrderRecord, named: readonly LineQuantity[], wording: Wording): Paragraph {
  return quote.lines.map((line) => {
    const part = named.find(({ id }) => id === line.id);
    return part && describeLine({ ...line, quantity: Math.abs(part.quantity) }, quote.currency, wording);
  });
}

/** Where a group's goods go, or are collected. */
export function placeOf(
  { method, locationId, destination = {} }: QuotedGroup,
  business: Business,
  wording: Wording,
): Paragraph {
  const address = addressLines(destination, wording.language);
  if (method !== "pickup") return [wording.say("email.shipping_to"), ...address];
  return [wording.say("email.pickup_at"), findLocation(business, locationId)?.name, ...address];
}

function sellerOf({ legal = {} }: Business, wording: Wording): Paragraph {
  const { name, address, registration, taxId, email, phone } = legal;
  const taxLine = taxId && wording.say("page.legal.tax_id", { id: taxId });
  return [name, ...(address?.split("\n") ?? []), registration, taxLine, email, phone];
}

/** In the order's language, and ending with its link and the seller's legal details. */
export function orderEmail(
  runtime: Runtime,
  order: OrderRecord,
  to: string,
  write: (wording: Wording) => EmailBody,
): Email {
  const wording = runtime.texts.in(order.context.language);
  const { subject, paragraphs } = write(wording);
  const link = [wording.say("email.follow"), buyerLink(runtime, "order", order)];
  return plainEmail(to, subject, [...paragraphs, link, sellerOf(runtime.business, wording)]);
}
