// The keys under `invoices`.
import { MOST_DAYS_TO_PAY, type Runtime, type Shop } from "@tillgate/operations";
import { z } from "zod";
import { Count } from "./values.ts";

export const Invoices = z.strictObject({
  days: Count.refine((days) => days <= MOST_DAYS_TO_PAY, `must be at most ${MOST_DAYS_TO_PAY}`)
    .default(30)
    .describe("How many days after the order an invoice is due, by `business.timezone`. An approval can have its own."),
  how_to_pay: z
    .string()
    .trim()
    .min(1)
    .max(1000)
    .describe("What the buyer needs in order to pay, such as your bank details."),
});

interface Settings {
  invoices?: z.output<typeof Invoices>;
  customers?: unknown;
  handoff?: unknown;
  error(path: readonly PropertyKey[], problem: string): Error;
}

export function invoicesOf({ invoices, customers, handoff, error }: Settings, shop: Shop): Runtime["invoices"] {
  if (!invoices) return undefined;
  const refuse = (problem: string): Error => error(["invoices"], problem);
  if (handoff) throw refuse("cannot be used with handoff, where your own checkout decides how buyers pay");
  if (!customers) throw refuse("needs customers, since only a linked account proves who is buying. Add customers: {}");
  if (!shop.takesInvoices)
    throw refuse(
      "is set, and this shop cannot send an order before it is paid. The built-in shop and Medusa can, " +
        "as can a back end with the feature invoices and a Shop with takesInvoices",
    );
  return { days: invoices.days, howToPay: invoices.how_to_pay };
}
