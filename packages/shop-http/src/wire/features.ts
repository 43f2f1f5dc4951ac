// What a back end can announce, and the members of the contract that exist only for one that does.
import { z } from "zod";

export const FEATURES = [
  "catalog",
  "discounts",
  "fees",
  "order_feed",
  "order_changes",
  "confirmations",
  "markets",
  "language",
  "tax_rates",
  "pickup",
  "groups",
  "delivery_estimates",
  "units",
  "feed_data",
  "invoices",
  "member_prices",
  "loyalty",
  "loyalty_points",
] as const;

export type Feature = (typeof FEATURES)[number];

const KEYWORD = "x-feature";

/** `member` must be optional. */
export function onlyWith<Member extends z.ZodType>(feature: Feature, member: Member, description: string): Member {
  return member.meta({ [KEYWORD]: feature, description: `With \`${feature}\`. ${description}` });
}

/**
 * The schema without the members of other features. Parsing then keeps those from a back end that does not know them,
 * and ignores what it has under the same names for ends of its own.
 */
export function narrowed(schema: z.ZodType, features: readonly Feature[]): z.ZodType {
  if (schema instanceof z.ZodObject) {
    const members = Object.entries<z.ZodType>(schema.shape).filter(([, member]) => {
      const feature = member.meta()?.[KEYWORD] as Feature | undefined;
      return feature === undefined || features.includes(feature);
    });
    const shape = Object.fromEntries(members.map(([name, member]) => [name, narrowed(member, features)]));
    return schema.clone({ ...schema.def, shape });
  }
  if (schema instanceof z.ZodArray) {
    return schema.clone({ ...schema.def, element: narrowed(schema.element as z.ZodType, features) });
  }
  if (schema instanceof z.ZodOptional) return narrowed(schema.unwrap() as z.ZodType, features).optional();
  if (schema instanceof z.ZodNullable) return narrowed(schema.unwrap() as z.ZodType, features).nullable();
  return schema;
}
