// One attempt at a delivery that goes to a service of the merchant's: their mail server, or their own webhook.
import { createHmac } from "node:crypto";
import type { Mail, MerchantWebhook } from "../../ports/records/delivery.ts";
import type { Runtime } from "../runtime.ts";
import { requireAccepted, TIMEOUT_MS } from "./webhook.ts";

/** A notice goes to today's address, so that correcting a wrong one also mends what waits. */
async function sendMail({ mailer, notices }: Runtime, id: string, { forMerchant, ...mail }: Mail): Promise<void> {
  if (!mailer) throw new Error("No email server is configured.");
  const to = forMerchant ? notices?.email : mail.to;
  if (!to) throw new Error("notices.email is no longer set.");
  await mailer.send(id, { ...mail, to });
}

/** As Standard Webhooks has it. The URL is the merchant's own setting, so it may be on their own network. */
async function sendNotice({ notices, now }: Runtime, id: string, { body }: MerchantWebhook): Promise<void> {
  if (!notices?.webhook) throw new Error("notices.webhook is no longer set.");
  const { url, key } = notices.webhook;
  // That of the attempt, since receivers refuse an old one.
  const timestamp = String(Math.floor(now() / 1000));
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  const response = await fetch(url, {
    method: "POST",
    headers: {
      "user-agent": "Tillgate",
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw error.cause ?? error;
  });
  await response.body?.cancel();
  requireAccepted(response.status);
}

/** Throws unless it has been accepted. */
export function sendToOwnService(runtime: Runtime, id: string, payload: Mail | MerchantWebhook): Promise<void> {
  return payload.type === "email" ? sendMail(runtime, id, payload) : sendNotice(runtime, id, payload);
}
