// What a repeated idempotency key must do. It is a MUST on REST, and mostly plain prose for the other transports.
import { randomUUID } from "node:crypto";
import { cancelCheckout } from "@tillgate/protocol";
import { checkoutIn, resourceId } from "../answer.ts";
import { type Channel, sells, sellsByOperation } from "../channel.ts";
import { type Check, mustIf, should, sinceAugust } from "../verdict.ts";

export const IDEMPOTENCY_CHECKS: Check<Channel>[] = [
  {
    id: "idempotency.replay",
    fix: "Store each key (on A2A, the messageId) with its answer for 24 hours, and repeat that answer to a retry.",
    applies: sells,
    async run(channel) {
      const { checkout, key } = await channel.working();
      const answer = await channel.create({ key });
      const outcome = resourceId(answer) ? "made a second checkout" : `answered ${answer.summary}`;
      const problem = `The same request under the same key ${outcome}.`;
      mustIf(channel.transport === "rest", resourceId(answer) === checkout.id, problem);
    },
  },
  {
    id: "idempotency.conflict",
    fix: "Store a hash of the request with its key, and answer HTTP 409 when the key comes back with another.",
    applies: sellsByOperation,
    async run(channel) {
      const { key } = await channel.working();
      const { http, summary } = await channel.create({ key }, 2);
      const binding = channel.transport === "rest" || sinceAugust(channel.business.release);
      mustIf(binding, http.status === 409, `Another quantity under a used key is answered with ${summary}, not 409.`);
    },
  },
  {
    id: "idempotency.scope",
    fix: "Make the resource's id part of what a key is compared by, and answer HTTP 409 for another resource.",
    applies: sellsByOperation,
    advisory: true,
    async run(channel) {
      await channel.working();
      const [one, other] = [checkoutIn(await channel.create()), checkoutIn(await channel.create())];
      const key = randomUUID();
      await channel.call(cancelCheckout, { id: one.id, key });
      const answer = await channel.call(cancelCheckout, { id: other.id, key });
      should(resourceId(answer) !== one.id, "Canceling a second checkout under one key answers the first checkout.");
    },
  },
];
