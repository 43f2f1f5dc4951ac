// One entry of `shop.discounts`.
import { Flag } from "@tillgate/operations";
import { z } from "zod";
import { type Amounts, amountsIn, Id, listOf, Percent, reject, Text } from "./setting-values.ts";

type Benefit =
  { partsPerMillion: number } | { amount: Amounts } | { freeShipping: true; optionIds?: string[]; cap?: Amounts };

export type Discount = Benefit & {
  /** With neither this nor `codesFile`, the discount applies by itself. */
  code?: string;
  /** The path of a file of codes, each of which gives the discount. */
  codesFile?: string;
  title: string;
  /** Of the goods. */
  minimumSpend?: Amounts;
  /** The minimum must be left after other discounts. */
  countsDiscounts?: boolean;
  startsAt?: number;
  /** The first moment at which it no longer applies. */
  endsAt?: number;
  usageLimit?: number;
  oncePerCustomer?: boolean;
  /** Cannot be combined with another code. */
  exclusive?: boolean;
};

/** It can be used only in a currency for which each of these has a figure. */
export function amountsOf(discount: Discount): Amounts[] {
  const benefit = "amount" in discount ? discount.amount : "cap" in discount ? discount.cap : undefined;
  return [benefit, discount.minimumSpend].filter((amounts) => amounts !== undefined);
}

const DAY_MS = 86_400_000;

/** A time must name its zone. A bare date is a whole day in UTC, and counts from `dayOffset` into it. */
function moment(dayOffset: number): z.ZodType<number, string> {
  return z
    .union([z.iso.date(), z.iso.datetime({ offset: true })], {
      error: "must be a date such as 2026-12-31, or a time such as 2026-12-31T18:00:00-05:00.",
    })
    .transform((text) => Date.parse(text) + (text.includes("T") ? 0 : dayOffset));
}

export function discountSetting(currency: string): z.ZodType<Discount> {
  const Amount = amountsIn(currency);
  return z
    .strictObject({
      code: Id.optional().describe(
        "What the buyer types, in any letter case. Give exactly one of `code`, `codes_file` and `automatic: true`.",
      ),
      codes_file: Text.optional().describe(
        "A [file of codes](product-files.md#discount-codes). An order may use one of them.",
      ),
      automatic: z.boolean().default(false).describe("Applies by itself, with no code."),
      title: Text.describe("What the buyer sees."),
      percent: Percent.optional().describe(
        "The share that it takes off the goods. Give exactly one of `percent`, `amount` and `free_shipping: true`.",
      ),
      amount: Amount.optional().describe(
        "The amount that it takes off the goods. Like the other amounts, it may be given by currency: `{ EUR: 10, CHF: 11 }`.",
      ),
      free_shipping: z.boolean().default(false).describe("Takes off the price of shipping."),
      shipping_options: listOf(Id).optional().describe("The ids of the only options that `free_shipping` pays for."),
      shipping_cap: Amount.optional().describe("The most that `free_shipping` takes off an order."),
      minimum_spend: Amount.optional().describe("The least subtotal of the goods, before any discount."),
      minimum_spend_after_discounts: Flag.optional().describe(
        "`minimum_spend` counts what the discounts above it leave of the goods. For `free_shipping`, what all leave.",
      ),
      starts_at: moment(0)
        .optional()
        .describe("When it begins: a time with its zone, or a date, which counts whole and in UTC."),
      ends_at: moment(DAY_MS).optional().describe("When it ends, written likewise."),
      usage_limit: Text.regex(/^[1-9]\d{0,8}$/, "must be a whole number above zero.")
        .transform(Number)
        .optional()
        .describe(
          "How many orders may use it, counted for each code, or by title if it is automatic. A canceled order gives its use back.",
        ),
      once_per_customer: Flag.optional().describe(
        "Only [linked customers](customers.md#what-a-customer-gets) get it, each on one order. The codes of a file count as one.",
      ),
      exclusive: z.boolean().optional().describe("The code cannot be combined with another code."),
    })
    .transform((setting, context): Discount => {
      const {
        code,
        codes_file: codesFile,
        title,
        percent,
        amount,
        exclusive,
        starts_at: startsAt,
        ends_at: endsAt,
      } = setting;
      // A forgotten code must not turn into a discount for everyone.
      if ([code, codesFile, setting.automatic].filter(Boolean).length !== 1) {
        return reject(context, "needs either a code or automatic: true, or a codes_file in place of both.");
      }
      if (exclusive && setting.automatic) return reject(context, "applies only to codes.", ["exclusive"]);
      if (startsAt !== undefined && endsAt !== undefined && endsAt <= startsAt) {
        return reject(context, "must be after starts_at.", ["ends_at"]);
      }
      const {
        shipping_options: optionIds,
        shipping_cap: cap,
        minimum_spend_after_discounts: countsDiscounts,
      } = setting;
      if ((optionIds ?? cap) && !setting.free_shipping) {
        return reject(context, "applies only to free_shipping.", [optionIds ? "shipping_options" : "shipping_cap"]);
      }
      if (countsDiscounts && !setting.minimum_spend) {
        return reject(context, "needs a minimum_spend.", ["minimum_spend_after_discounts"]);
      }
      const benefits: Benefit[] = [
        ...(percent === undefined ? [] : [{ partsPerMillion: percent }]),
        ...(amount === undefined ? [] : [{ amount }]),
        ...(setting.free_shipping ? [{ freeShipping: true as const, optionIds, cap }] : []),
      ];
      const [benefit, another] = benefits;
      if (!benefit || another) return reject(context, "needs exactly one of percent, amount and free_shipping.");
      const { minimum_spend: minimumSpend, usage_limit: usageLimit } = setting;
      return {
        ...benefit,
        code,
        codesFile,
        title,
        minimumSpend,
        countsDiscounts,
        startsAt,
        endsAt,
        usageLimit,
        oncePerCustomer: setting.once_per_customer,
        exclusive,
      };
    });
}
