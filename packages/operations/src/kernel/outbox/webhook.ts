// Sends one webhook, signed as its platform's release expects.

import { ForbiddenUrl, type GuardedClient } from "@tillgate/outbound";
import { releaseOf } from "@tillgate/protocol";
import { compact, type SigningKey, signDetached, signMessage, UNENCODED } from "@tillgate/signing";
import { serializeDictionary } from "structured-headers";
import type { Delivery, Webhook } from "../../ports/records/delivery.ts";
import { profilesOf, type RegisteredPlatform } from "../identity/caller.ts";
import { PATHS } from "../paths.ts";
import type { Runtime } from "../runtime.ts";

export const TIMEOUT_MS = 10_000;

/** The receiver is up, and will not have this webhook. */
export class Refused extends Error {
  /** A timeout or a rate limit says nothing against the webhook itself. */
  readonly isPassing: boolean;

  constructor(message: string, status: number) {
    super(message);
    this.isPassing = status === 408 || status === 429;
  }
}

export function requireAccepted(status: number): void {
  if (status >= 200 && status < 300) return;
  const problem = `The receiver answered HTTP ${status}.`;
  throw status >= 400 && status < 500 ? new Refused(problem, status) : new Error(problem);
}

export function registrationOf({ platforms }: Runtime, url: string | undefined): RegisteredPlatform | undefined {
  return platforms.find((platform) => profilesOf(platform).some(({ profileUrl }) => profileUrl === url));
}

/** Throws unless the receiver answers 2xx. */
export async function sendWebhook(
  runtime: Runtime,
  client: GuardedClient,
  key: SigningKey,
  { id, createdAt }: Delivery,
  webhook: Webhook,
): Promise<void> {
  const settings = registrationOf(runtime, webhook.registeredPlatform)?.webhook ?? {};
  const url = new URL(settings.url ?? webhook.url ?? "");
  const eventId = webhook.eventId ?? id;
  const seconds = Math.floor(createdAt / 1000);
  const headers = new Headers({ "user-agent": "Tillgate", ...settings.headers });
  const own = {
    "content-type": "application/json",
    "ucp-agent": serializeDictionary({ profile: runtime.publicUrl + PATHS.profile }),
    "idempotency-key": eventId,
    "webhook-id": eventId,
    "webhook-timestamp": settings.timestamp === "rfc3339" ? new Date(createdAt).toISOString() : String(seconds),
  };
  for (const [name, value] of Object.entries(own)) headers.set(name, value);
  if (releaseOf(webhook.release).legacyWebhooks) {
    headers.set("request-signature", compact(await signDetached(webhook.body, key, UNENCODED)));
  }

  const body = Buffer.from(webhook.body);
  await signMessage({ method: "POST", url, headers, body }, key, runtime.now(), ["webhook-id", "webhook-timestamp"]);
  const { status } = await client
    .send(url, { method: "POST", headers: Object.fromEntries(headers), body, timeoutMs: TIMEOUT_MS })
    .catch((error) => {
      throw error instanceof ForbiddenUrl ? new Error(`The webhook URL ${error.message}.`) : error;
    });
  requireAccepted(status);
}
