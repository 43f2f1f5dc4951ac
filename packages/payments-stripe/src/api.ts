// Requests to Stripe: bounded in time, under derived idempotency keys, and failing without quoting anything.
import { createHash } from "node:crypto";
import Stripe from "stripe";
import type { StripeSettings } from "./settings.ts";

const REQUEST_TIMEOUT_MS = 6_000;
/** An authorization and the lookup after it both fit in a completion's lease. */
const CALL_DEADLINE_MS = 9_000;

type Headers = Record<string, string | undefined> | undefined;

/** Whether Stripe repeated the answer that it had stored under the idempotency key, which may be out of date. */
export const isReplay = (headers: Headers): boolean => headers?.["idempotent-replayed"] === "true";

/** Stripe's own errors quote tokens and keys, and hold the PaymentIntent. This keeps their codes, and no cause. */
export class StripeFailure extends Error {
  override readonly name = "StripeFailure";
  readonly status: number | undefined;
  readonly code: string | undefined;
  readonly declineCode: string | undefined;
  /** Stripe understood the request and said no, so it had no effect on any money. */
  readonly isRefusal: boolean;
  readonly isReplay: boolean;

  constructor(action: string, error: unknown) {
    const { errors } = Stripe;
    const known = error instanceof errors.StripeError ? error : undefined;
    const details = [known?.type ?? "no answer", known?.statusCode, known?.code, known?.requestId];
    super(`Stripe did not ${action} (${details.filter(Boolean).join(", ")}).`);
    this.status = known?.statusCode;
    this.code = known?.code;
    this.declineCode = known?.decline_code;
    this.isRefusal = error instanceof errors.StripeCardError || error instanceof errors.StripeInvalidRequestError;
    this.isReplay = isReplay(known?.headers);
  }
}

/** The requests of one call of the port, which share a deadline. */
export interface Api {
  /** Throws a `StripeFailure`. `action` completes "Stripe did not ...". */
  send<Result>(action: string, request: (stripe: Stripe) => Promise<Result>): Promise<Result>;
  /** As `send`, for a caller that has more to do after a failure. */
  attempt<Result>(action: string, request: (stripe: Stripe) => Promise<Result>): Promise<Result | StripeFailure>;
}

export function stripeClient({ secret_key, api_base }: StripeSettings): Stripe {
  const standIn = api_base === undefined ? undefined : new URL(api_base);
  const isPlain = standIn?.protocol === "http:";
  return new Stripe(secret_key, {
    telemetry: false,
    timeout: REQUEST_TIMEOUT_MS,
    maxNetworkRetries: 1,
    ...(standIn && {
      protocol: isPlain ? "http" : "https",
      host: standIn.hostname.replace(/[[\]]/g, ""),
      port: standIn.port || (isPlain ? 80 : 443),
    }),
  });
}

/** A request that is abandoned at the deadline may still take effect, like any whose answer is lost. */
export function withinDeadline(stripe: Stripe): Api {
  const deadline = performance.now() + CALL_DEADLINE_MS;

  const attempt: Api["attempt"] = async (action, request) => {
    const remainingMs = deadline - performance.now();
    if (remainingMs <= 0) return new StripeFailure(action, undefined);
    let timer: NodeJS.Timeout | undefined;
    const expired = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, remainingMs);
    });
    try {
      return await Promise.race([request(stripe), expired]);
    } catch (error) {
      return new StripeFailure(action, error);
    } finally {
      clearTimeout(timer);
    }
  };

  const send: Api["send"] = async (action, request) => {
    const result = await attempt(action, request);
    if (result instanceof StripeFailure) throw result;
    return result;
  };

  return { attempt, send };
}

/** Payments in flight during an upgrade are found by these keys, so the derivation must never change. */
export function once(step: string, ...keys: string[]): Stripe.RequestOptions {
  return { idempotencyKey: `tillgate-${step}-${createHash("sha256").update(JSON.stringify(keys)).digest("hex")}` };
}
