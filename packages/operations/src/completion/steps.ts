// The steps of a completion, and how each is undone. Every one is safe to repeat.
import { type BuyerView, CHECKOUT, errorMessage, Fault } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import { authorizeAll, type Charging, isDueNow, type Offered } from "../payments/authorizations.ts";
import { captureAll, reverse } from "../payments/charges.ts";
import { receiptsOf } from "../payments/receipts.ts";
import type { Completing } from "../ports/records/checkout.ts";
import {
  type Completion,
  type CompletionFailure,
  RECOVERY_POINTS,
  type RecoveryPoint,
} from "../ports/records/checkout.ts";
import type { Priced } from "../ports/records/session.ts";
import type { Quote } from "../ports/sale.ts";
import type { Refusal, Sale } from "../ports/shop.ts";
import { explainedBy } from "../sale/checkout/failure.ts";
import { obstacleTo } from "../sale/checkout/present.ts";
import { saleExtensions } from "../sale/extension.ts";
import { invoiceOf, isInvoice } from "../sale/order/invoice.ts";
import { price } from "../sale/pricing.ts";
import { viewOf } from "../sale/view.ts";

/** What a step has learned. With a `failure`, it has failed for good. A step that throws has an unknown outcome. */
export type Progress = Partial<Pick<Completion, "payments" | "placed" | "failure">> & {
  priced?: Priced;
  /** The step is to be taken again once the buyer has answered this. */
  challenge?: BuyerView["challenge"];
  /** The step is to be taken again, once this much is on disk. */
  isUnfinished?: boolean;
};

type Step = (runtime: Runtime, record: Completing, offered: Offered) => Promise<Progress>;

export function saleOf({ completion, basket, quote }: Completing): Sale {
  return { key: completion.saleKey ?? completion.key, basket, quote };
}

function refusedByShop({ shop }: Runtime, { basket }: Completing, { refused }: Refusal): Progress {
  const language = shop.language ?? basket.context.language;
  return { failure: { message: errorMessage(refused.code, refused.content), language, needsUpdate: true } };
}

function progressOf({ unpaid, ...progress }: Charging): Progress {
  return Object.assign(progress, { failure: unpaid && { needsUpdate: false, ...unpaid } });
}

export const TOTAL_CHANGED = { code: "total_changed", path: "$.totals", severity: "requires_buyer_review" } as const;

/** The buyer agreed to one total, in one currency. Any other needs a new agreement, or a blind retry would pay it. */
export function changedTotal(
  agreed: Pick<Quote, "total" | "currency">,
  { total, currency }: Quote,
): CompletionFailure | undefined {
  if (total === agreed.total && currency === agreed.currency) return undefined;
  const amounts = { before: { amount: agreed.total, currency: agreed.currency }, after: { amount: total, currency } };
  return { ...explainedBy("checkout.total_changed", { ...TOTAL_CHANGED, amounts }), needsUpdate: true };
}

const negotiatedFor = ({ completion: { buyer, owner } }: Completing): Set<string> =>
  new Set((buyer ?? owner).capabilities);

const quoteAgain: Step = async (runtime, record) => {
  const negotiated = negotiatedFor(record);
  let priced: Priced;
  try {
    priced = await price(runtime, record.contents, saleExtensions(runtime, CHECKOUT, negotiated), record);
  } catch (error) {
    // Past a limit by now. That is no outage, and trying again would not help.
    if (!(error instanceof Fault) || error.code !== "invalid_request") throw error;
    return {
      failure: { message: errorMessage("invalid", error.message, error.path), forPlatform: true, needsUpdate: true },
    };
  }
  const obstacle = obstacleTo(runtime, { ...record, ...priced }, { capabilities: negotiated });
  const { language } = priced.basket.context;
  const failure = obstacle
    ? { message: obstacle, language, forPlatform: true, needsUpdate: true }
    : changedTotal(record.quote, priced.quote);
  return { priced, failure };
};

async function reserveForExtensions(runtime: Runtime, record: Completing): Promise<CompletionFailure | undefined> {
  const { contents, completion } = record;
  const capabilities = negotiatedFor(record);
  const proof = completion.buyer && !completion.buyer.viaPlatform ? "buyer" : undefined;
  for (const [name, extension] of saleExtensions(runtime, CHECKOUT, capabilities)) {
    if (!extension.reserve) continue;
    const view = viewOf(runtime, { capabilities, proof }, contents);
    const message = await extension.reserve(contents.extensions[name], record, view);
    if (message) return { message, language: view.wording.language, needsUpdate: true };
  }
  return undefined;
}

const reserve: Step = async (runtime, record) => {
  const failure = await reserveForExtensions(runtime, record);
  if (failure) return { failure };
  if (record.completion.payments.filter(isInvoice).length > (runtime.invoices ? 1 : 0))
    throw new Error("A payment that is due later needs the setting invoices, and a sale can have only one.");
  const refusal = await runtime.shop.reserve(saleOf(record));
  return refusal ? refusedByShop(runtime, record, refusal) : {};
};

const authorize: Step = async (runtime, { contents, basket, quote, completion }, offered) => {
  const { payments, buyer, hold } = completion;
  const payer = {
    buyer: contents.buyer,
    shippingAddress: quote.groups.find(({ method }) => method === "shipping")?.destination,
    buyerPresent: buyer !== undefined && runtime.now() < buyer.waitsUntil,
    language: basket.context.language,
  };
  return progressOf(await authorizeAll(runtime, payments, { offered, payer, wasChallenged: hold !== undefined }));
};

const placeOrder: Step = async (runtime, record) => {
  const invoice = invoiceOf(record.completion);
  const order = { ...saleOf(record), extensions: record.contents.extensions };
  const placed = await runtime.shop.placeOrder(invoice ? { ...order, paymentDueAt: invoice.dueAt } : order);
  return "refused" in placed ? refusedByShop(runtime, record, placed) : { placed };
};

const capture: Step = async (runtime, { completion: { payments, placed } }) =>
  progressOf(await captureAll(runtime, payments, placed?.label));

/** The shop hears of an order on invoice only once that has been paid. */
const markPaid: Step = async ({ shop }, { completion: { placed, payments } }) => {
  // A shop that knows one payment is given the first one's reference, and the card's is of more use to it.
  const cardFirst = payments.toSorted((one, other) => Number(!other.giftCard) - Number(!one.giftCard));
  if (placed && !payments.some(isInvoice)) await shop.markPaid(placed.id, receiptsOf(cardFirst));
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
  const { reached, placed, payments, saleKey, stalls } = record.completion;
  const hasReached = (point: RecoveryPoint): boolean =>
    RECOVERY_POINTS.indexOf(reached) >= RECOVERY_POINTS.indexOf(point);
  const failures: unknown[] = [];
  const note = (error: unknown): unknown => failures.push(error);
  // Stock and each payment are let go whatever becomes of the others. An order is canceled only once no money can be taken.
  if (hasReached("quoted") && !placed) await runtime.shop.release(saleOf(record)).catch(note);
  // An attempt that reserves a second time has been authorized already, and one that was resumed may have been.
  const mayBeAuthorized = hasReached("reserved") || saleKey !== undefined || (reached === "quoted" && stalls > 0);
  for (const payment of mayBeAuthorized ? payments.filter(isDueNow) : [])
    await reverse(runtime, payment, { mayBeCaptured: placed !== undefined }).catch(note);
  if (failures.length > 0) throw failures[0];
  if (placed) await runtime.shop.cancelOrder(placed.id);
}
