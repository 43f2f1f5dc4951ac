// Learns what the back end can do. The profile is made at start, when the back end may be down.
import type { ConnectorContext } from "@tillgate/shop-remote";
import { badAnswer, type Call, client } from "./client.ts";
import type { HttpSettings } from "./settings.ts";
import { FEATURES, type Feature } from "./wire/endpoints.ts";

const DISCOVERY_MS = 2000;
const KEPT_MS = 10 * 365 * 86_400_000;

export interface Features {
  has(feature: Feature): boolean;
  /** For when the back end has answered. If it did not at start, this asks again, for the next start. */
  catchUp(): Promise<void>;
}

export async function describedFeatures(call: Call, currency: string): Promise<string[]> {
  const answer = await call("describe", {});
  if (answer.currency === currency) return answer.features ?? [];
  throw badAnswer("describe", `is in ${answer.currency}, and business.currency is ${currency}.`);
}

export async function discoverFeatures(settings: HttpSettings, context: ConnectorContext): Promise<Features> {
  const { log, currency, now, timeoutMs } = context;
  const call = client(settings, { now, timeoutMs: Math.min(timeoutMs, DISCOVERY_MS) });
  const memory = context.collection<string[]>("shop-http-features", KEPT_MS);
  const inForce = (told: string[]): Feature[] =>
    FEATURES.filter((feature) => settings.features?.[feature] ?? told.includes(feature));

  async function ask(): Promise<string[] | undefined> {
    try {
      const described = await describedFeatures(call, currency);
      return await memory.update(settings.url, () => described);
    } catch (err) {
      log.warn({ err }, "the shop did not say what it can do, so shop.features and its last answer are used");
      return undefined;
    }
  }

  const told = await ask();
  const features = inForce(told ?? (await memory.read(settings.url)) ?? []);
  let isSettled = told !== undefined;
  return {
    has: (feature) => features.includes(feature),
    async catchUp() {
      if (isSettled) return;
      isSettled = true;
      const late = await ask();
      isSettled = late !== undefined;
      if (late && inForce(late).join() !== features.join())
        log.error({ using: features, offered: inForce(late) }, "the shop has other features: restart the gateway");
    },
  };
}
