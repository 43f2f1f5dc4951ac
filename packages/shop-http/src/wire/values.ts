// The kinds of value that the contract is made of.
import { z } from "zod";

export const Id = z.string().min(1);
export const Amount = z.int().min(0).describe("In the currency's minor unit, such as cents.");
export const Quantity = z.int().min(1);
export const Currency = z.string().regex(/^[A-Z]{3}$/, "must be an ISO 4217 code, such as USD");
export const Link = z.url({ protocol: /^https?$/ });

/** In an answer, `null` is the same as leaving a member out: many languages write it for nothing, or for no list. */
export const OptionalText = z.string().nullish();
