// Version 1 of a module's extension, `session`, and its place among the extensions of each resource.
import {
  type Addition,
  type CompletionGuard as CoreGuard,
  type CompletionReview as CoreReview,
  type Extension,
  Failure,
  SALE_CAPABILITIES,
  saleExtension,
} from "@tillgate/operations";
import type { z } from "zod";
import { moduleRuntime, type Runtime } from "./runtime.ts";
import { liftBasket, lowerBasket, lowerQuote } from "./sale.ts";
import type * as v1 from "./shop-v1.ts";

export interface CompletionGuard<Request = unknown> extends Omit<CoreGuard<Request>, "approve"> {
  approve(review: CoreReview<Request> & { runtime: Runtime }): Promise<object | Failure>;
}

/** As `SaleExtension`, with one destination in its basket and its quote. */
export interface SessionExtension<Request = unknown, State = unknown, Members = unknown> {
  request: z.ZodType<Request>;
  response: z.ZodType<Members>;
  readsCompletion?: boolean;
  accept(request: Request, previous: State | undefined): State | Failure | undefined;
  basket?(state: State): Partial<Omit<v1.Basket, "lines">>;
  present(state: State | undefined, quote: v1.Quote): Addition<NoInfer<Members>>;
  guard?: CompletionGuard;
}

/** Infers the hooks' types from the schemas. */
export function sessionExtension<Request, State, Members>(
  extension: SessionExtension<Request, State, Members>,
): SessionExtension {
  return extension;
}

export function liftSession(session: SessionExtension): Extension {
  const { request, response, readsCompletion, guard } = session;
  return saleExtension({
    request,
    response,
    readsCompletion,
    accept: (asked, previous) => session.accept(asked, previous),
    basket(state, basket) {
      const added = session.basket?.(state) ?? {};
      if (!("destination" in added || "shippingOptionId" in added)) return added;
      return liftBasket({ ...lowerBasket(basket), fees: [], ...added }, basket.context);
    },
    present: (state, quote) => session.present(state, lowerQuote(quote)),
    guard: guard && {
      request: guard.request,
      approve: (review) => guard.approve({ ...review, runtime: moduleRuntime(review.runtime) }),
    },
    // Any other resource, such as the catalog, keeps no state and has nothing priced.
    addTo(_answer, { capability, request: asked, runtime }) {
      if (SALE_CAPABILITIES.includes(capability)) return {};
      const state = asked === undefined ? undefined : session.accept(asked, undefined);
      if (state instanceof Failure) return { messages: state.messages };
      const { currency } = runtime.business;
      return session.present(state, { currency, lines: [], shippingOptions: [], fees: [], total: 0 });
    },
  });
}
