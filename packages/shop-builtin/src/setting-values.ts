// The kinds of value in the `shop:` block. Numbers arrive as their source text, so no price meets a float.
import { countryCode, exponentOf, LIMITS, parseAmount, parsePercent, toDecimal } from "@tillgate/protocol";
import { z } from "zod";

const HUNDRED_PERCENT = 1_000_000;

export const Text = z.string().trim().min(1, "must not be empty");
export const Id = Text.max(LIMITS.idLength);

export function reject(context: z.RefinementCtx, message: string, path: PropertyKey[] = []): never {
  context.addIssue({ code: "custom", message, path });
  return z.NEVER;
}

export const Country = Text.transform(
  (text, context) => countryCode(text) ?? reject(context, `"${text}" is not a country. Use an ISO code, such as US.`),
);

export const Percent = Text.transform((text, context) => {
  const parts = parsePercent(text);
  if (parts !== undefined && parts <= HUNDRED_PERCENT) return parts;
  return reject(context, `"${text}" is not a percentage from 0 to 100 with at most 4 decimals, such as 7.25.`);
});

export function amountIn(currency: string): z.ZodType<number, string> {
  return Text.transform((text, context) => {
    const amount = parseAmount(text, currency);
    if (amount !== undefined) return amount;
    const places = exponentOf(currency);
    const isTooFine = new RegExp(`^\\d+\\.\\d{${places + 1},}$`).test(text);
    const problem = isTooFine ? `has more than the ${places} decimals of ${currency}` : "is not an amount";
    return reject(context, `"${text}" ${problem}. Write it like ${toDecimal(1250, currency)}.`);
  });
}
