// The email that confirms an order to its buyer.
import type { Wording } from "@tillgate/texts";
import type { Business } from "../../../kernel/business.ts";
import type { Paragraph } from "../../../kernel/plain-email.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";
import type { Quote } from "../../../ports/sale.ts";
import { carriedGroups, describeOption } from "../../groups.ts";
import { totalsOf } from "../../totals.ts";
import { downloadsOf } from "../downloads.ts";
import { describeGiftCards } from "../gift-cards.ts";
import { describeLine, type EmailBody, placeOf } from "./email.ts";
import { invoiceLines } from "./invoice.ts";
import { policiesIn } from "./policies.ts";

/** The lines, and then the totals with the amount at each rate of tax. */
export function receiptOf(quote: Quote, wording: Wording): Paragraph[] {
  const { currency } = quote;
  const row = (label: string, amount: number): string =>
    wording.say("email.amount", { label, amount: wording.money(amount, currency) });
  const totals = totalsOf(quote, wording).flatMap(({ type, display_text = "", amount, lines = [] }) => {
    // The total's own text would say again what its lines do.
    const label = type === "total" && lines.length > 0 ? wording.say("totals.total") : display_text;
    return [row(label, amount), ...lines.map((part) => `· ${row(part.display_text, part.amount)}`)];
  });
  return [quote.lines.map((line) => row(describeLine(line, currency, wording), line.subtotal)), totals];
}

/** A group names its goods unless they are the whole order. */
export function deliveriesIn({ groups, lines, currency }: Quote, business: Business, wording: Wording): Paragraph[] {
  return carriedGroups(groups).map((group) => {
    const { method, option, lineIds } = group;
    const carriage = method === "shipping" && option ? [option.title, describeOption(option, wording)] : [];
    const goods = lineIds.length < lines.length ? lines.filter(({ id }) => lineIds.includes(id)) : [];
    return [
      ...placeOf(group, business, wording),
      carriage.filter(Boolean).join(" · "),
      ...goods.map((line) => `· ${describeLine(line, currency, wording)}`),
    ];
  });
}

/** Each link has a line of its own, where a mail program finds its end. */
function downloadsIn(runtime: Runtime, order: OrderRecord, wording: Wording): Paragraph[] {
  return downloadsOf(runtime, order).flatMap(({ name, url }) =>
    url ? [[wording.say("email.download", { name }), url]] : [],
  );
}

export function confirmationBody(runtime: Runtime, record: OrderRecord, wording: Wording): EmailBody {
  const { business } = runtime;
  const names = { order: record.label, shop: business.name };
  return {
    subject: wording.say("email.confirmation_subject", names),
    paragraphs: [
      [wording.say("email.confirmation_thanks", names)],
      invoiceLines(runtime, record, wording),
      ...downloadsIn(runtime, record, wording),
      ...receiptOf(record.quote, wording),
      describeGiftCards(record, wording),
      ...deliveriesIn(record.quote, business, wording),
      ...policiesIn(runtime, record, wording),
    ],
  };
}
