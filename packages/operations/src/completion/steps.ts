// The steps of a completion, and how each is undone. Every one is safe to repeat.
import {
  type BuyerView,
  CHECKOUT,
  type Credential,
  errorMessage,
  formatAmount,
  type Instrument,
  type JsonObject,
  type Severity,
} from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { Authorization, Payment, PaymentProcessor } from "../ports/payments.ts";
import {
  type CheckoutRecord,
  type Completion,
  RECOVERY_POINTS,
  type RecoveryPoint,
  type Setback,
} from "../ports/records/checkout.ts";
import type { Quote, Refusal, Sale } from "../ports/shop.ts";
import { obstacleTo } from "../sale/checkout/present.ts";
import { activeExtensions } from "../sale/present.ts";
import { type Priced, price } from "../sale/pricing.ts";

/** The payment as offered. It lives in memory for one call, so a resumed completion has none. */
export interface Tender {
  instrument: Instrument;
  credential: Credential;
  signals?: JsonObject;
}

export type Completing = CheckoutRecord & { completion: Completion };

/** What a step has learned. With a `setback`, it has failed for good. A step that throws has an unknown outcome. */
export type Progress = Partial<Pick<Completion, "reference" | "placed" | "setback">> & {
  priced?: Priced;
  /** The step is to be taken again once the buyer has answered this. */
  challenge?: BuyerView["challenge"];
};

type Step = (runtime: Runtime, record: Completing, tender: Tender | undefined) => Promise<Progress>;

export function processorFor({ processors }: Runtime, handlerId: string): PaymentProcessor | undefined {
  return processors.find(({ handlers }) => handlers.some(({ id }) => id === handlerId));
}

/** For a payment that has begun, which only its own processor can see through. */
export function requireProcessor(runtime: Runtime, handlerId: string): PaymentProcessor {
  const processor = processorFor(runtime, handlerId);
  if (!processor) throw new Error(`The payment handler "${handlerId}" is no longer configured.`);
  return processor;
}

function saleOf({ completion, basket, quote }: Completing): Sale {
  return { key: completion.key, basket, quote };
}

/** Undefined when there is nothing to pay. */
function paymentOf(runtime: Runtime, { completion, quote }: Completing): [PaymentProcessor, Payment] | undefined {
  if (completion.handlerId === undefined) return undefined;
  const processor = requireProcessor(runtime, completion.handlerId);
  return [processor, { key: completion.key, amount: quote.total, currency: quote.currency }];
}

function refusedByShop({ refused }: Refusal): Progress {
  return { setback: { message: errorMessage(refused.code, refused.content), needsUpdate: true } };
}

function unpaid(content: string, code = "payment_failed", severity: Severity = "recoverable"): Progress {
  return {
    setback: { message: errorMessage(code, content, "$.payment.instruments[0]", severity), needsUpdate: false },
  };
}

/** The buyer agreed to one total. Any other needs a new agreement, or a blind retry would pay it. */
function changedTotal(agreed: Quote, { total, currency }: Quote): Setback | undefined {
  if (total === agreed.total && currency === agreed.currency) return undefined;
  const content =
    `The total has changed from ${formatAmount(agreed.total, agreed.currency)} to ${formatAmount(total, currency)}, ` +
    "and nothing was charged. Once the buyer agrees, update the checkout and complete it again.";
  return { message: errorMessage("total_changed", content, "$.totals", "requires_buyer_review"), needsUpdate: true };
}

const quoteAgain: Step = async (runtime, record) => {
  const negotiated = new Set((record.completion.buyer ?? record.completion.owner).capabilities);
  const priced = await price(runtime, record.contents, activeExtensions(runtime, CHECKOUT, negotiated), record);
  const obstacle = obstacleTo(runtime, { ...record, ...priced }, negotiated);
  const setback = obstacle ? { message: obstacle, needsUpdate: true } : changedTotal(record.quote, priced.quote);
  return { priced, setback };
};

const reserve: Step = async ({ shop }, record) => {
  const refusal = await shop.reserve(saleOf(record));
  return refusal ? refusedByShop(refusal) : {};
};

const authorize: Step = async (runtime, record, tender) => {
  const [processor, payment] = paymentOf(runtime, record) ?? [];
  if (!processor || !payment) return {};
  const { buyer, handlerId = "" } = record.completion;
  const buyerPresent = buyer !== undefined && runtime.now() < buyer.waitsUntil;
  let authorization: Authorization | undefined;
  try {
    authorization = tender && (await processor.authorize({ ...payment, ...tender, buyerPresent }));
  } catch (err) {
    runtime.log.warn({ checkout: record.id, err }, "the authorization's answer was lost");
  }
  // An unknown outcome is looked up, never guessed.
  authorization ??= await processor.lookup(payment);
  if (!authorization) return unpaid("The payment did not reach the processor, and nothing was charged. Try again.");
  if (authorization.outcome === "authorized") return { reference: authorization.reference };
  if (authorization.outcome === "declined") return unpaid(authorization.reason);
  if (buyerPresent && authorization.challenge)
    return { challenge: { ...authorization.challenge, handler_id: handlerId } };
  return unpaid(authorization.reason, "requires_3ds", "requires_buyer_input");
};

const placeOrder: Step = async ({ shop }, record) => {
  const placed = await shop.placeOrder({ ...saleOf(record), extensions: record.contents.extensions });
  return "refused" in placed ? refusedByShop(placed) : { placed };
};

const capture: Step = async (runtime, record) => {
  const [processor, payment] = paymentOf(runtime, record) ?? [];
  const { reference } = record.completion;
  if (!processor || !payment || reference === undefined) return {};
  const result = await processor.capture({ ...payment, reference });
  return result.outcome === "captured" ? {} : unpaid(result.reason);
};

const markPaid: Step = async ({ shop }, { completion: { placed, handlerId, reference }, quote }) => {
  const receipt = handlerId && reference ? { handlerId, reference, amount: quote.total } : undefined;
  if (placed) await shop.markPaid(placed.id, receipt);
  return {};
};

/** The step that leads to each recovery point. */
export const STEPS: Record<Exclude<RecoveryPoint, "claimed">, Step> = {
  quoted: quoteAgain,
  reserved: reserve,
  authorized: authorize,
  placed: placeOrder,
  captured: capture,
  paid: markPaid,
};

/** Undoes the steps that were done, and the one after them, which may have been begun. */
export async function undoSteps(runtime: Runtime, record: Completing): Promise<void> {
  const { reached, placed } = record.completion;
  const hasReached = (point: RecoveryPoint): boolean =>
    RECOVERY_POINTS.indexOf(reached) >= RECOVERY_POINTS.indexOf(point);
  const [processor, payment] = (hasReached("reserved") && paymentOf(runtime, record)) || [];
  // Stock need not wait for the processor, but an order must: it may be canceled only once no money can be taken.
  if (hasReached("quoted") && !placed) await runtime.shop.release(saleOf(record));
  if (processor && payment) await processor.void(payment);
  if (placed) await runtime.shop.cancelOrder(placed.id);
}
