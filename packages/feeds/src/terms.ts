// What a feed is written for, and with which settings.
import type { Business } from "@tillgate/operations";
import type { FeedMarket } from "./market.ts";

export interface FeedSettings {
  /** For items without a link of their own. It may have `LINK_FIELDS`. */
  link?: string;
  /** For products without one. */
  brand?: string;
  /** Whether a platform can complete a checkout here, and the merchant wants Google to. */
  isNativeCommerce: boolean;
}

export interface Feed {
  business: Business;
  market: FeedMarket;
  language: string;
  settings: FeedSettings;
}
