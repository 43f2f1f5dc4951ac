// A shop with its budgets on, and callers whom it knows only by their address.
import { followLink } from "./buyer.ts";
import { connect } from "./clients.ts";
import { startPlatform } from "./platform.ts";
import { fullRequest } from "./purchase.ts";
import { startShop } from "./shop.ts";

/** As `init` leaves it. */
export const DEFAULT_LIMITS = { rate_limit: undefined };

const API_KEY = "the-key-of-a-registered-platform";

/** Behind a proxy on loopback, which names each caller's address. One platform is registered. */
export async function publicShop(settings = {}, { files = {}, ...options } = {}) {
  const profile = "https://platform.example/profile";
  const shop = await startShop(
    {
      ...DEFAULT_LIMITS,
      guests: true,
      access: { complete: "none" },
      trusted_proxies: ["127.0.0.1"],
      payments: [{ type: "sandbox", id: "sandbox", allow_outside_local: true }],
      platforms: [{ profile, profile_file: "profile.json", api_key: API_KEY }],
      ...settings,
    },
    {
      publicUrl: "https://shop.example",
      files: { "profile.json": JSON.stringify((await (await startPlatform()).agent()).profile), ...files },
      ...options,
    },
  );
  const from = (number) => ({ "x-forwarded-for": `203.0.113.${number}` });
  const guest = (number, transport = "rest", gateway = shop) =>
    connect(gateway, transport, undefined, { headers: from(number) });
  const open = (link, number) => followLink(link.replace(shop.publicUrl, shop.url), from(number));
  return {
    shop,
    from,
    guest,
    open,
    proof: { "x-api-key": API_KEY },
    registered: (number, transport = "rest") =>
      connect(shop, transport, undefined, { headers: { ...from(number), "x-api-key": API_KEY } }),
    /** A buyer on the page of a new checkout. */
    async buyer(number, body = fullRequest()) {
      return open((await (await guest(number)).ask("create_checkout", { body })).continue_url, number);
    },
    /** Those that callers have caused. */
    flags: async () =>
      (await shop.admin("/attention")).json.flags.filter(({ type }) => type !== "email_not_configured"),
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export async function inOrder(count, run) {
  const results = [];
  while (results.length < count) results.push(await run(results.length));
  return results;
}

/** How often each value occurs. */
export function tallied(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
