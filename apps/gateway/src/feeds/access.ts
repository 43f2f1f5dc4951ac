// Who may read a feed: whoever may search the catalog. Google's fetcher can neither sign nor name a profile, so a
// registered platform's secret also counts as the password of HTTP Basic.
import {
  type Caller,
  type Exchange,
  networkOf,
  type RegisteredPlatform,
  type Service,
  sameSecret,
} from "@tillgate/operations";
import { Fault, searchCatalog } from "@tillgate/protocol";
import { auth as basicCredentials } from "hono/utils/basic-auth";
import type { Reader } from "../http/downloads.ts";

const IDENTIFYING_HEADERS = ["ucp-agent", "authorization", "x-api-key"];

async function callerOf(
  service: Service,
  platforms: readonly RegisteredPlatform[],
  exchange: Exchange,
): Promise<Pick<Caller, "platform" | "proof">> {
  const { headers } = exchange;
  const basic = basicCredentials(new Request(exchange.url, { headers }));
  if (!basic) {
    return IDENTIFYING_HEADERS.some((name) => headers.has(name)) ? service.recognize(exchange) : { proof: "none" };
  }
  const holder = platforms.find(
    ({ apiKey, oauth }) =>
      (apiKey !== undefined && sameSecret(basic.password, apiKey)) ||
      (oauth?.clientId === basic.username && sameSecret(basic.password, oauth.clientSecret)),
  );
  if (!holder) throw new Fault("unauthorized", "The password is no registered platform's API key or client secret.");
  service.meter.exempt(exchange);
  return { platform: holder.profileUrl, proof: "registered" };
}

export async function admitReader(
  service: Service,
  platforms: readonly RegisteredPlatform[],
  exchange: Exchange,
): Promise<Reader> {
  const caller = await callerOf(service, platforms, exchange);
  // Now, since a refusal at the end would leave a feed open that nobody reads.
  await service.meter.countOther(exchange);
  const { platform, proof } = caller;
  if (!service.permits(caller, searchCatalog)) {
    if (proof !== "none") throw new Fault("forbidden", "The merchant has not opened the catalog to this platform.");
    throw new Fault("unauthorized", "Sign the request, or send a registered platform's API key as the password.");
  }
  const isRegistered = proof === "registered" && platform !== undefined;
  return { name: isRegistered ? platform : networkOf(exchange.address), isRegistered };
}
