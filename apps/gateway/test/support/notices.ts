// A shop whose merchant listens by email and by webhook. The webhook is verified by Standard Webhooks' own library.
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { eventually } from "./eventually.ts";
import { startPlatform } from "./platform.ts";
import { startSmtp } from "./smtp.ts";

export const MERCHANT = "owner@shop.example";
export const SECRET = `whsec_${Buffer.from("thirty-two bytes for these tests").toString("base64")}`;

/** The webhook answers with `status`. */
export async function listeningMerchant() {
  const [smtp, host] = await Promise.all([startSmtp(), startPlatform()]);
  const url = host.host((response) => response.writeHead(merchant.status).end());
  const merchant = {
    status: 200,
    settings: {
      email: { from: "orders@shop.example", smtp: smtp.url },
      notices: { email: MERCHANT, webhook: { url, secret: SECRET } },
    },
    refusals: smtp.refusals,
    requests: () => host.requestsTo(url),
    webhooks: () => merchant.requests().map(({ body, headers }) => new Webhook(SECRET).verify(body, headers)),
    mailsTo: (address = MERCHANT) => smtp.received.filter(({ recipients }) => recipients.includes(address)),
  };
  return merchant;
}

export const allSent = (shop) =>
  eventually(async () => expect((await shop.admin("/deliveries?state=pending")).json.deliveries).toEqual([]));
