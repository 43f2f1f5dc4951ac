// The one purchase that a run makes when it is given a token.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { completeCheckout, getCheckout, getOrder, ORDER } from "@tillgate/protocol";
import { isSigned } from "@tillgate/signing";
import { z } from "zod";
import { type Answer, AnyCheckout, admitted, bodyOf, checkoutIn } from "../answer.ts";
import { objectOr } from "../bindings.ts";
import type { Channel, Request } from "../channel.ts";
import { makeReady, stateOf } from "../shopper.ts";
import { after, type Check, must, mustIf, needs, shaped, should, sinceApril } from "../verdict.ts";
import { checkSignature } from "./signatures.ts";

const MAX_POLLS = 10;
const POLL_MS = 1000;

const AnyOrder = z.object({
  id: z.string(),
  checkout_id: z.string(),
  permalink_url: z.string(),
  currency: z.string(),
  line_items: z.array(z.object({ id: z.string() })),
  fulfillment: z.looseObject({}),
  totals: AnyCheckout.shape.totals,
});

interface Paid {
  request: Request;
  answer: Answer;
  checkout: AnyCheckout;
}

export class Purchase {
  readonly channel: Channel;
  readonly #token: string | undefined;
  readonly #handler: string | undefined;
  /** Whether a completion that should have been refused was taken, which is then the run's one order. */
  spent = false;
  #paid?: Promise<Paid>;

  constructor(channel: Channel, token: string | undefined, handler: string | undefined) {
    this.channel = channel;
    this.#token = token;
    this.#handler = handler;
  }

  get token(): string {
    needs(this.#token, "Give --token to pay for one order.");
    return this.#token;
  }

  /** A completion for a new checkout that is ready. */
  async prepare(handler = this.#handler): Promise<Request> {
    const credential = { type: "token", token: this.token };
    await this.channel.working();
    const made = this.channel.create().then((answer) => makeReady(this.channel, checkoutIn(answer)));
    const checkout = await after("checkout.update", made);
    needs(checkout.status === "ready_for_complete", `With a test buyer, the checkout stays ${stateOf(checkout)}.`);
    const costs = checkout.totals.some(({ type, amount }) => type === "total" && amount > 0);
    needs(costs, "The item is free. Give --item with the id of one that has a price.");
    const handler_id = handler ?? Object.values(checkout.ucp.payment_handlers).flat()[0]?.id;
    needs(handler_id, "The checkout lists no payment handler. Name one with --handler.");
    const instrument = { id: "card", handler_id, type: "card", selected: true, credential };
    return { id: checkout.id, key: randomUUID(), payload: { payment: { instruments: [instrument] } } };
  }

  pay(): Promise<Paid> {
    this.#paid ??= this.#pay();
    return this.#paid;
  }

  paid(): Promise<Paid> {
    return after("payment.complete", this.pay());
  }

  async #pay(): Promise<Paid> {
    needs(!this.spent, "An order has been placed already, and a run places only one.");
    const request = await this.prepare();
    const answer = await this.channel.call(completeCheckout, request);
    admitted(answer.http);
    const refused = answer.refused && answer.http.status < 500;
    should(!refused, `complete_checkout answered ${answer.summary}.`);
    let checkout = checkoutIn(answer);
    for (let polls = 0; polls < MAX_POLLS && checkout.status === "complete_in_progress"; polls++) {
      await sleep(POLL_MS);
      checkout = checkoutIn(await this.channel.call(getCheckout, { id: request.id }));
    }
    should(checkout.status === "completed", `After complete_checkout the checkout is ${stateOf(checkout)}.`);
    should(checkout.order, "The completed checkout has no order.");
    return { request, answer, checkout };
  }
}

const orderIdIn = ({ body }: Answer): unknown => objectOr(body?.order).id;

export const PAYMENT_CHECKS: Check<Purchase>[] = [
  {
    id: "payment.handler",
    fix: "Refuse an instrument whose handler_id is not one of the checkout's, before anything is ordered.",
    advisory: true,
    async run(purchase) {
      const answer = await purchase.channel.call(completeCheckout, await purchase.prepare("no-such-handler"));
      admitted(answer.http);
      purchase.spent = answer.body?.status === "completed" || answer.body?.status === "complete_in_progress";
      should(!purchase.spent, "An instrument of an unknown handler placed an order.");
    },
  },
  {
    id: "payment.complete",
    fix: "Answer a good payment with status completed and an order. Make sure that --token suits --handler.",
    run: (purchase) => purchase.pay(),
  },
  {
    id: "payment.replay",
    fix: "Answer a completion that is retried under its key with the first answer.",
    async run(purchase) {
      const { request, answer, checkout } = await purchase.paid();
      const again = await purchase.channel.call(completeCheckout, request);
      const same = again.body && [orderIdIn(answer), checkout.order?.id].includes(orderIdIn(again));
      const problem = `The retried completion does not answer the first order, but ${again.summary}.`;
      mustIf(purchase.channel.transport === "rest", same, problem);
    },
  },
  {
    id: "payment.once",
    fix: "Never change a completed checkout. Answer it as it stands, with an error message.",
    advisory: true,
    async run(purchase) {
      const { request, checkout } = await purchase.paid();
      const order = orderIdIn(await purchase.channel.call(completeCheckout, { ...request, key: randomUUID() }));
      should(
        order === undefined || order === checkout.order?.id,
        "Completing again under a new key placed a second order.",
      );
    },
  },
  {
    id: "payment.secret",
    fix: "Drop the credential from an instrument before you store or answer it.",
    async run(purchase) {
      const { request } = await purchase.paid();
      await purchase.channel.call(getCheckout, { id: request.id });
      // As a whole value, so that a short token is not found by chance.
      const quoted = JSON.stringify(purchase.token);
      const echo = purchase.channel.answers.find(({ body }) => JSON.stringify(body?.payment)?.includes(quoted));
      must(!echo, `The answer to ${echo?.operation} holds the payment token.`);
    },
  },
  {
    id: "payment.signed",
    fix: "Sign the answer to complete_checkout, as RFC 9421 describes, with a key of the profile.",
    applies: ({ channel }) => sinceApril(channel.business.release),
    async run(purchase) {
      const { answer } = await purchase.paid();
      should(isSigned(answer.http.headers), "The answer to complete_checkout is not signed.");
      await checkSignature(purchase.channel, answer);
    },
  },
  {
    id: "payment.order",
    fix: "Answer get_order with the order, and its checkout_id, for the platform that placed it.",
    applies: ({ channel }) => sinceApril(channel.business.release) && channel.offers(ORDER),
    async run(purchase) {
      const { checkout } = await purchase.paid();
      const answer = await purchase.channel.call(getOrder, { id: checkout.order?.id });
      const body = bodyOf(answer);
      should(body.id, `get_order answered no order, but ${answer.summary}.`);
      must(shaped(AnyOrder, body, "The order").checkout_id === checkout.id, "The order names another checkout.");
    },
  },
];
