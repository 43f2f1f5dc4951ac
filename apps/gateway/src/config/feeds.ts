// The `feeds:` block of tillgate.yaml, and the feed that the configuration describes.
import { type Feed, feedMarket, LINK_FIELDS, type MarketChoice } from "@tillgate/feeds";
import type { Business } from "@tillgate/operations";
import { countryCode } from "@tillgate/protocol";
import { z } from "zod";
import { Flag, WebUrl } from "./values.ts";

function isLinkPattern(pattern: string): boolean {
  const link = pattern.replace(LINK_FIELDS, "x");
  return link !== pattern && !/[{}]/.test(link) && WebUrl.safeParse(link).success;
}

const Country = z.string().transform((text, context) => {
  const code = countryCode(text);
  if (code === undefined) context.addIssue(`"${text}" is not a country. Use an ISO code, such as US.`);
  return code ?? z.NEVER;
});

export const Feeds = z
  .strictObject({
    link: z
      .string()
      .trim()
      .refine(isLinkPattern, "must be an http or https URL with {id}, {sku} or {handle} in it, and no other braces")
      .optional()
      .describe(
        "The page of an item that has no link. `{id}` and `{sku}` are the item's, and `{handle}` is its product's handle or id.",
      ),
    brand: z.string().trim().min(1, "must not be empty").optional().describe("The brand of a product that names none."),
    country: Country.optional().describe("Whom a feed is for, unless it is asked for another market. It decides tax."),
    native_commerce: Flag.optional().describe(
      "`false` keeps Google's buy button off. With `handoff`, it is always off.",
    ),
  })
  .optional()
  .describe("What [product feeds](catalog.md#feeds) need beyond the catalog.");

export interface FeedConfig {
  feeds?: z.output<typeof Feeds>;
  payments: readonly unknown[];
}

/** Throws a `Fault` for a market that the business does not have. */
export function feedOf(
  { feeds = {}, payments }: FeedConfig,
  business: Business,
  choice: MarketChoice,
  language: string,
): Feed {
  const { link, brand, country, native_commerce: isWanted = true } = feeds;
  const settings = { link, brand, isNativeCommerce: isWanted && payments.length > 0 };
  return { business, market: feedMarket(business, choice, country), language, settings };
}
