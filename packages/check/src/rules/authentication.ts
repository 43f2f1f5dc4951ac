// Payment authentication: a bank's challenge is an action, for the platforms that have asked for that and no others.
import {
  AP2_MANDATE,
  cancelCheckout,
  completeCheckout,
  DEVICE_DATA_COLLECTION,
  getCheckout,
  PAYMENT_AUTHENTICATION,
  PaymentAction,
  THREE_DS_CHALLENGE,
} from "@tillgate/protocol";
import { z } from "zod";
import { type Answer, bodyOf, checkoutIn } from "../answer.ts";
import { objectOr, objectsIn } from "../bindings.ts";
import type { Channel } from "../channel.ts";
import { completion, type Purchase, type Ready } from "../purchase.ts";
import { stateOf } from "../shopper.ts";
import { after, type Check, must, needs, shaped, should } from "../verdict.ts";

const Actions = z.object({
  [DEVICE_DATA_COLLECTION]: z.array(PaymentAction).min(1).optional(),
  [THREE_DS_CHALLENGE]: z.array(PaymentAction).min(1).optional(),
});

function actionsIn(answer: Answer): PaymentAction[] {
  const byType = shaped(Actions, bodyOf(answer).actions ?? {}, `The actions of ${answer.operation}`);
  return Object.values(byType).flatMap((actions) => actions ?? []);
}

interface Challenged extends Ready {
  answer: Answer;
  action: PaymentAction;
}

/** A completion that a bank interrupts. Nobody answers it, so it places no order. */
export class Challenge {
  readonly purchase: Purchase;
  readonly #token: string | undefined;
  #begun?: Promise<Challenged>;

  constructor(purchase: Purchase, token: string | undefined) {
    this.purchase = purchase;
    this.#token = token;
  }

  async complete(channel: Channel): Promise<Ready & { answer: Answer }> {
    const { purchase } = this;
    needs(this.#token, "Give --challenge-token, with a token for which the bank asks for the buyer.");
    needs(!channel.shares(AP2_MANDATE), "Paying would need a mandate. Give a --profile that does not list AP2.");
    const ready = await purchase.ready(channel);
    const request = completion(ready, purchase.handlerIn(ready.checkout), this.#token);
    const answer = await channel.call(completeCheckout, request);
    const { status } = checkoutIn(answer);
    // Without an action, nothing keeps a completion in progress from becoming the run's one order.
    purchase.spent = status === "completed" || (status === "complete_in_progress" && !answer.body?.actions);
    return { ...ready, answer };
  }

  /** As a platform that has negotiated the extension. */
  begin(): Promise<Challenged> {
    this.#begun ??= this.#begin();
    return this.#begun;
  }

  async #begin(): Promise<Challenged> {
    let { channel } = this.purchase;
    if (!channel.shares(PAYMENT_AUTHENTICATION)) {
      needs(channel.runState.host, `Give a --profile that lists ${PAYMENT_AUTHENTICATION}.`);
      const entries = channel.business.profile.ucp.capabilities[PAYMENT_AUTHENTICATION];
      channel = channel.alsoListing({ [PAYMENT_AUTHENTICATION]: entries });
    }
    const begun = await this.complete(channel);
    const [action] = actionsIn(begun.answer);
    should(action, `The completion has no action, and is ${stateOf(checkoutIn(begun.answer))}.`);
    return { ...begun, action };
  }
}

const applies = ({ purchase }: Challenge): boolean => purchase.channel.offers(PAYMENT_AUTHENTICATION);

export const AUTHENTICATION_CHECKS: Check<Challenge>[] = [
  {
    id: "authentication.action",
    fix:
      "Answer with complete_in_progress and an action that has an https URL and names one of the checkout's " +
      "instruments. Keep its id while it is outstanding. Make sure that --challenge-token suits --handler.",
    applies,
    async run(challenge) {
      const { channel, checkout, answer, action } = await challenge.begin();
      const { status, payment } = bodyOf(answer);
      const { url, payment_instrument_id: named } = action.config;
      must(status === "complete_in_progress" || status === "incomplete", `With an action, the status is ${status}.`);
      const instruments = objectsIn(objectOr(payment).instruments).filter(({ id }) => id === named);
      must(instruments.length === 1, `The action names "${named}", which is not one instrument of the checkout.`);
      // The URL is a secret, so no finding repeats it.
      const isSafe = !channel.business.wire.objectionTo(url) && !new URL(url).username && !new URL(url).password;
      must(isSafe, "The action's URL is not a public https URL without a user name.");
      const read = actionsIn(await channel.call(getCheckout, { id: checkout.id }));
      must(
        read.some(({ id }) => id === action.id),
        "get_checkout does not show the action that is outstanding.",
      );
    },
  },
  {
    id: "authentication.page",
    fix: "Serve the action's URL as a page that a platform may frame, and that no cache keeps.",
    advisory: true,
    applies,
    async run(challenge) {
      const { channel, action } = await after("authentication.action", challenge.begin());
      const { wire } = channel.business;
      needs(!wire.objectionTo(action.config.url), "It needs authentication.action to pass.");
      const { status, headers } = await wire.get(action.config.url, { accept: "text/html" });
      should(status < 400, `The action's page answers HTTP ${status}.`);
      const policy = headers
        .get("content-security-policy")
        ?.split(/[;,]/)
        .map((directive) => directive.trim());
      const ancestors = policy?.find((directive) => directive.startsWith("frame-ancestors"));
      // A browser ignores X-Frame-Options where there is that directive.
      const isClosed = ancestors
        ? ["frame-ancestors 'none'", "frame-ancestors 'self'"].includes(ancestors)
        : headers.has("x-frame-options");
      should(!isClosed, "The action's page forbids a platform to frame it.");
      should(headers.get("cache-control")?.includes("no-store"), "The action's page lacks Cache-Control: no-store.");
    },
  },
  {
    id: "authentication.cancel",
    fix: "Let a platform cancel a checkout whose challenge nobody answers, and drop its action then.",
    applies,
    async run(challenge) {
      const { channel, checkout } = await after("authentication.action", challenge.begin());
      const answer = await channel.call(cancelCheckout, { id: checkout.id });
      should(answer.body?.status === "canceled", `Canceling during a challenge answers ${answer.summary}.`);
      must(actionsIn(answer).length === 0, "The canceled checkout still has an action.");
    },
  },
  {
    id: "authentication.negotiated",
    fix: `Emit these actions only to a platform that lists ${PAYMENT_AUTHENTICATION}. Escalate for any other.`,
    applies,
    async run(challenge) {
      const { channel } = challenge.purchase;
      needs(!channel.shares(PAYMENT_AUTHENTICATION), `Give a --profile that does not list ${PAYMENT_AUTHENTICATION}.`);
      const { answer } = await challenge.complete(channel);
      must(actionsIn(answer).length === 0, "A platform that has not negotiated the extension is given an action.");
    },
  },
];
