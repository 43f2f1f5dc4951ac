// Where payment processors report. Each verifies its own signature, over the raw body.

import { type Adapter, decodePathSegment, faultReply, jsonReply, requireMethod } from "@tillgate/adapter-kit";
import type { Service } from "@tillgate/operations";

const PREFIX = "/webhooks/";

export function paymentWebhooks(service: Service): Adapter {
  return {
    paths: [`${PREFIX}*`],
    refuse: faultReply,
    async handle(exchange) {
      requireMethod(exchange, "POST");
      await service.receivePaymentWebhook(decodePathSegment(exchange.path.slice(PREFIX.length)), exchange);
      return jsonReply(200, { received: true });
    },
  };
}
