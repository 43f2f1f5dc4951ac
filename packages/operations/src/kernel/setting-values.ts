// The kinds of value that the gateway's settings share with those that a package declares.
import { countryCode, EU_COUNTRIES, isCurrency } from "@tillgate/protocol";
import { z } from "zod";

/** A value that comes from the environment is text, so "true" counts too. */
export const Flag = z.union([z.boolean(), z.stringbool()], { error: "must be true or false" });

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export const Duration = z
  .string()
  .regex(/^[1-9]\d{0,4}[smhd]$/, "must be a duration such as 30m, 6h or 7d")
  .transform((text) => Number.parseInt(text, 10) * (UNIT_MS[text.slice(-1)] ?? 0));

export const Currency = z.string().trim().toUpperCase().refine(isCurrency, "must be an ISO 4217 code such as USD");

/** A country's code or name, or `EU`, as ISO codes. */
export const CountryOrUnion = z.string().transform((text, context): readonly string[] => {
  if (text.trim().toUpperCase() === "EU") return EU_COUNTRIES;
  const code = countryCode(text);
  if (code === undefined) context.addIssue(`"${text}" is not a country. Use an ISO code, such as US.`);
  return code === undefined ? [] : [code];
});

export const Countries = z
  .array(CountryOrUnion)
  .min(1, "must name a country")
  .transform((lists) => [...new Set(lists.flat())]);
