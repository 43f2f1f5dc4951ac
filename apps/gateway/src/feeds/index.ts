// Serves Google's product feed.
import { type Adapter, faultReply, on, READ, type Reply } from "@tillgate/adapter-kit";
import { feedChunks, GOOGLE } from "@tillgate/feeds";
import type { Catalog, Exchange, RegisteredPlatform, Service } from "@tillgate/operations";
import type { Fault } from "@tillgate/protocol";
import { type FeedConfig, feedOf } from "../config/feeds.ts";
import { Downloads } from "../http/downloads.ts";
import { admitReader } from "./access.ts";

export const GOOGLE_FEED_PATH = "/feeds/google.xml";

const HEADERS = { "content-type": "application/xml; charset=utf-8", "cache-control": "no-store" };

/** A fetcher may send its user name and password only once it is asked for them. */
function refuse(fault: Fault): Reply {
  const reply = faultReply(fault);
  if (reply.status === 401) reply.headers["www-authenticate"] = 'Basic realm="feeds", charset="UTF-8"';
  return reply;
}

/** A shop without a catalog has no feed. */
export function feedRoutes(
  service: Service,
  config: FeedConfig,
  catalog: Catalog | undefined,
  platforms: readonly RegisteredPlatform[],
): Adapter {
  if (!catalog) return { routes: [], refuse };
  const downloads = new Downloads(service, "feed");

  const serve = async (exchange: Exchange): Promise<Reply> => {
    const reader = await admitReader(service, platforms, exchange);
    const asked = (name: string): string | undefined => exchange.url.searchParams.get(name) || undefined;
    const choice = { country: asked("country"), currency: asked("currency") };
    const { language } = service.texts.in(asked("language"));
    const feed = feedOf(config, service.business, choice, language);
    if (exchange.method === "HEAD") return { status: 200, headers: HEADERS };
    if (!reader.isRegistered) await service.budgets.feeds_per_hour.spend([reader.name]);
    const body = await downloads.open(reader, feedChunks(GOOGLE, catalog, feed), exchange);
    return { status: 200, headers: HEADERS, body };
  };
  return { routes: [on(READ, GOOGLE_FEED_PATH, serve)], refuse, yields: true };
}
