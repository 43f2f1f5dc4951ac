// What an action's page asks of the gateway: the challenge, and then that the completion goes on.
import { CompletionRequest, Fault, type JsonObject, parseJson, validate } from "@tillgate/protocol";
import { offeredAsAnswer } from "../../completion/paused.ts";
import { checkpoint, isCompleting, runCompletion } from "../../completion/run.ts";
import { sameSecret } from "../../kernel/ids.ts";
import type { Route } from "../../kernel/module.ts";
import { PATHS } from "../../kernel/paths.ts";
import { retryingConflicts } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { askProcessor, asPayment } from "../../payments/processors.ts";
import type { Completing } from "../../ports/records/checkout.ts";
import { type ChallengeAction, outstandingAction } from "./action.ts";

const PAGE = `${PATHS.actions}/{checkout}/{action}/{secret}`;

/** Beyond one for each payment. A challenge that keeps coming back would have a platform present it without end. */
const SPARE_CHALLENGES = 2;

const Answer = CompletionRequest.pick({ payment: true });

const reply = (body: JsonObject): Response => Response.json(body, { headers: { "cache-control": "no-store" } });

async function linked(
  { store }: Runtime,
  { checkout = "", action: id, secret = "" }: Record<string, string>,
): Promise<{ record: Completing; action: ChallengeAction }> {
  const record = await store.get("checkouts", checkout);
  const action = record && outstandingAction(record);
  if (action && action.id === id && sameSecret(secret, action.secret) && isCompleting(record))
    return { record, action };
  throw new Fault("not_found", "There is no such action. It may have ended.");
}

/** A challenge is never stored, so the processor is asked for it. There is none once the bank has decided. */
const challenge: Route = {
  method: "GET",
  path: `${PAGE}/challenge`,
  async handle({ params, runtime }) {
    const { payment } = (await linked(runtime, params)).action;
    const state = await askProcessor(runtime, payment, (processor) => processor.lookup(asPayment(payment)));
    const open = state?.outcome === "needs_buyer" ? state.challenge : undefined;
    return reply({ challenge: open && { ...open, handler_id: payment.handlerId } });
  },
};

/** Ends the action. The page is told nothing of the outcome, which the platform reads from the checkout. */
const answer: Route = {
  method: "POST",
  path: `${PAGE}/answer`,
  async handle({ request, params, runtime }) {
    const given = validate(Answer, parseJson(request.body));
    const resumed = await retryingConflicts(async () => {
      const { record } = await linked(runtime, params);
      const { buyer, payments, challengesAnswered: earlier = 0 } = record.completion;
      const isLast = earlier + 1 >= payments.length + SPARE_CHALLENGES;
      const waited = buyer && isLast ? { ...buyer, waitsUntil: runtime.now() } : buyer;
      return checkpoint(runtime, record, { challengesAnswered: earlier + 1, buyer: waited });
    });
    await runCompletion(runtime, resumed, offeredAsAnswer(resumed.completion, given));
    return reply({});
  },
};

export const actionRoutes: readonly Route[] = [challenge, answer];
