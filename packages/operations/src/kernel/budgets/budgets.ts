// All that a stranger can make the gateway spend. The names are the keys under `budgets` in the configuration.
import type { Store } from "../../ports/store.ts";
import { Budget, type Terms } from "./budget.ts";
import { withFallback } from "./tallies.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const MEGABYTE = 1_000_000;

interface Definition extends Terms {
  /** The default. */
  limit: number;
  /** Whether it counts one caller's use, and so is off along with the rate limit. */
  perCaller: boolean;
  /** For the configuration's reference. */
  about: string;
}

export const BUDGETS = {
  other_requests_per_minute: {
    limit: 600,
    windowMs: MINUTE,
    perCaller: true,
    counts: "other requests a minute",
    about:
      "Requests that are no operation: discovery, MCP's lists and pings, files, and what is refused unread. By default as many as `requests_per_minute`, and at least 20.",
  },
  new_profiles_per_minute: {
    limit: 60,
    windowMs: MINUTE,
    perCaller: true,
    counts: "new profiles a minute",
    about: "Profiles that one address makes the gateway fetch.",
  },
  sent_mb_per_minute: {
    limit: 20,
    unit: MEGABYTE,
    windowMs: MINUTE,
    perCaller: true,
    counts: "MB of large requests a minute",
    about: "The bodies of a caller's requests of more than 16 KiB.",
  },
  stored_mb_per_hour: {
    limit: 20,
    unit: MEGABYTE,
    windowMs: HOUR,
    perCaller: true,
    counts: "MB of stored data an hour",
    about: "What a caller's carts, checkouts, conversations and idempotency keys write to the database.",
  },
  feeds_per_hour: {
    limit: 60,
    windowMs: HOUR,
    perCaller: true,
    counts: "feeds an hour",
    about: "How often one address may fetch the product feed.",
  },
  downloads_per_hour: {
    limit: 100,
    windowMs: HOUR,
    perCaller: true,
    counts: "downloads an hour",
    about: "The files that one address fetches by the links of orders.",
  },
  downloads_per_link: {
    limit: 20,
    windowMs: 24 * HOUR,
    perCaller: false,
    counts: "downloads by one link a day",
    about: "How often one such link sends its file in a day, to whomever.",
  },
  wrong_codes_per_hour: {
    limit: 100,
    windowMs: HOUR,
    perCaller: true,
    counts: "wrong discount codes an hour",
    about: "Discount codes that a caller tries and the shop does not know.",
  },
  wrong_gift_cards_per_hour: {
    limit: 20,
    windowMs: HOUR,
    perCaller: false,
    counts: "wrong gift card codes an hour",
    about: "A caller's gift card codes that are unknown, or whose cards cannot be used.",
  },
  wrong_gift_cards_per_platform: {
    limit: 1000,
    windowMs: HOUR,
    perCaller: false,
    counts: "wrong gift card codes an hour from one platform",
    about: "The same for a registered platform, which calls for many buyers.",
  },
  wrong_gift_cards_per_checkout: {
    limit: 10,
    windowMs: 15 * MINUTE,
    perCaller: false,
    counts: "wrong gift card codes for one checkout",
    about: "The same for one checkout in 15 minutes, whoever pays.",
  },
  declines_per_hour: {
    limit: 20,
    windowMs: HOUR,
    perCaller: true,
    counts: "declined payments an hour",
    about: "A caller's payments that the processor declines, or that the buyer does not confirm with their bank.",
  },
  declines_per_checkout: {
    limit: 5,
    windowMs: 15 * MINUTE,
    perCaller: false,
    counts: "declined payments for one checkout",
    about: "The same for one checkout in 15 minutes, whoever pays.",
  },
  holds_per_hour: {
    limit: 3,
    windowMs: HOUR,
    perCaller: true,
    counts: "unpaid holds an hour",
    about: "How often stock is held for a buyer who then does not pay.",
  },
  held_units_per_hour: {
    limit: 10,
    windowMs: HOUR,
    perCaller: true,
    counts: "units held unpaid an hour",
    about: "The units in one buyer's unpaid holds.",
  },
  held_units_in_all: {
    limit: 25,
    windowMs: 10 * MINUTE,
    perCaller: false,
    counts: "units held unpaid by all",
    about: "The units in all unpaid holds that begin within 10 minutes.",
  },
  emails_per_hour: {
    limit: 10,
    windowMs: HOUR,
    perCaller: true,
    counts: "emails an hour",
    about: "Confirmations of a caller's orders that cost nothing.",
  },
  emails_per_recipient: {
    limit: 5,
    windowMs: 24 * HOUR,
    perCaller: false,
    counts: "emails to one recipient a day",
    about: "Emails about such orders to one mailbox in a day, whoever orders.",
  },
  sign_in_codes_per_hour: {
    limit: 20,
    windowMs: HOUR,
    perCaller: true,
    counts: "sign-in codes an hour",
    about: "Emails with a customer's sign-in code that one address asks for.",
  },
  sign_in_codes_per_recipient: {
    limit: 5,
    windowMs: HOUR,
    perCaller: false,
    counts: "sign-in codes to one recipient an hour",
    about: "Such emails to one mailbox in an hour, whoever asks.",
  },
  sign_in_codes_in_all: {
    limit: 500,
    windowMs: HOUR,
    perCaller: false,
    counts: "sign-in codes for all an hour",
    about: "All such emails in an hour.",
  },
  notices_per_hour: {
    limit: 10,
    windowMs: HOUR,
    perCaller: false,
    counts: "notices of one kind an hour",
    about: "Emails to you about flags of one type, and about strangers' orders that cost nothing.",
  },
  wrong_admin_tokens_per_minute: {
    limit: 10,
    windowMs: MINUTE,
    perCaller: false,
    counts: "wrong admin tokens a minute",
    about: "Wrong admin or staff tokens from one address.",
  },
} satisfies Record<string, Definition>;

export type BudgetName = keyof typeof BUDGETS;

/** One that is left out has no limit. */
export type BudgetLimits = Partial<Record<BudgetName, number>>;

export interface Budgets extends Record<BudgetName, Budget> {
  /** Another, for something that has its limit elsewhere in the configuration. Make it once, and keep it. */
  define(terms: Terms): Budget;
}

export function openBudgets(store: Store, now: () => number, limits: BudgetLimits): Budgets {
  const tally = withFallback((...counted) => store.tally(...counted), now);
  const define = (terms: Terms): Budget => new Budget(terms, tally, now);
  const named = Object.entries(BUDGETS).map(([name, terms]) => [
    name,
    define({ ...terms, limit: limits[name as BudgetName] }),
  ]);
  return { ...Object.fromEntries(named), define };
}
