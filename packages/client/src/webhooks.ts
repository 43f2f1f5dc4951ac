// Verifies an order webhook, and reads its order.
import { isObject, RELEASES } from "@tillgate/protocol";
import { dictionaryField, type HttpRequest, isSigned, verifyDetached } from "@tillgate/signing";
import { readAnswer } from "./answers.ts";
import { UcpError } from "./error.ts";
import { jsonIn } from "./http.ts";
import type { Order } from "./types.ts";
import { verifyFrom, type WireContext } from "./wire.ts";

export interface OrderEvent {
  /** The same on every delivery of one event. */
  id: string | undefined;
  occurredAt: Date | undefined;
  order: Order;
}

/** The profile URL that a webhook claims to come from. Use it only to find the `Business` that verifies it. */
export function webhookSender(headers: Headers): string | undefined {
  try {
    const [profile] = dictionaryField(headers, "UCP-Agent", "invalid_profile_url").get("profile") ?? [];
    return typeof profile === "string" && URL.canParse(profile) ? profile : undefined;
  } catch {
    return undefined;
  }
}

/** UCP says Unix seconds. Some platforms have agreed on RFC 3339. */
function timeIn(text: unknown): Date | undefined {
  const time = new Date(/^\d+$/.test(String(text)) ? Number(text) * 1000 : String(text));
  return Number.isNaN(time.getTime()) ? undefined : time;
}

export async function readWebhook(
  { businessKeys, release }: WireContext,
  businessUrl: string,
  request: HttpRequest,
): Promise<OrderEvent> {
  const { headers, body } = request;
  const sender = webhookSender(headers);
  if (sender !== undefined && new URL(sender).origin !== new URL(businessUrl).origin) {
    throw new UcpError("untrusted", "profile_not_trusted", `The webhook is from ${sender}, not from ${businessUrl}.`);
  }
  const detached = release.legacyWebhooks && !isSigned(headers) ? headers.get("request-signature") : null;
  // The key is this business's whatever UCP-Agent says, and the order chapter's own example leaves it uncovered.
  if (detached === null) await verifyFrom(businessKeys, request, ["ucp-agent"]);
  else if (!(await verifyDetached(detached, body, (kid) => businessKeys.find(kid)))) {
    throw new UcpError("untrusted", "signature_invalid", "The Request-Signature header does not verify.");
  }

  const sent = jsonIn(request);
  const { ucp, event_id, created_time } = isObject(sent) ? sent : {};
  // An order keeps the release that it was bought in, which may be older than this connection's.
  const own = RELEASES.find(({ version }) => isObject(ucp) && ucp.version === version) ?? release;
  return {
    id: headers.get("webhook-id") ?? (typeof event_id === "string" ? event_id : undefined),
    occurredAt: timeIn(headers.get("webhook-timestamp") ?? created_time),
    order: readAnswer(own, "order", sent) as Order,
  };
}
