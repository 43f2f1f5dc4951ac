// A connection to one business, with a method for each operation.
import { randomUUID } from "node:crypto";
import * as ucp from "@tillgate/protocol";
import { type HttpRequest, signingKey } from "@tillgate/signing";
import { BusinessKeys } from "./business-keys.ts";
import { type Agreement, type Discovery, discover, transportsOf } from "./discovery.ts";
import { Dispatcher, type Recovery } from "./dispatcher.ts";
import { UcpError } from "./error.ts";
import { signHostToken } from "./host-token.ts";
import { Http } from "./http.ts";
import { type CallOptions, type ConnectOptions, DEFAULTS } from "./options.ts";
import { verifyCheckout, verifyReceipt } from "./signed-checkouts.ts";
import { Tokens } from "./tokens.ts";
import type * as types from "./types.ts";
import { type WaitOptions, waitForCheckout } from "./waiting.ts";
import { type OrderEvent, readWebhook } from "./webhooks.ts";
import { Wire, type WireContext } from "./wire.ts";

const TOTALS_KEPT = 10_000;

const totalOf = ({ currency, totals }: types.Checkout): string => `${ucp.findTotal(totals)} ${currency}`;

interface Arguments {
  id?: string;
  payload?: object;
}

/** Discovers the business at `url`'s origin. Keep the result for many calls, and close it at the end. */
export async function connect(url: string | URL, options: ConnectOptions = {}): Promise<Business> {
  if (options.key && !options.profile) throw new TypeError("A key needs a profile that lists it.");
  const business = new URL(url);
  const http = new Http(business, options);
  try {
    return new Business(await discover(business, http, options), http, options);
  } catch (error) {
    await http.close();
    throw error;
  }
}

export class Business {
  readonly agreement: Agreement;
  readonly #services: Discovery["services"];
  readonly #options: ConnectOptions;
  readonly #context: WireContext;
  readonly #dispatcher: Dispatcher;
  /** The total that each checkout was last answered with, the oldest first. */
  readonly #totals = new Map<string, string>();

  /** Use `connect`. */
  constructor({ agreement, release, profiles, services }: Discovery, http: Http, options: ConnectOptions) {
    const { key, apiKey, oauth } = options;
    this.agreement = agreement;
    this.#services = services;
    this.#options = options;
    this.#context = {
      http,
      release,
      profileUrl: agreement.platformUrl,
      key: key && signingKey(key),
      apiKey,
      tokens: oauth && new Tokens(http, oauth, new URL(agreement.profileUrl)),
      businessKeys: new BusinessKeys(http, profiles),
    };
    this.#dispatcher = new Dispatcher(new Wire(this.#context), options);
  }

  /** Whether both sides have a capability, by its name in the newest release. */
  supports(capability: string): boolean {
    return Object.hasOwn(this.agreement.capabilities, ucp.nameIn(this.#context.release, capability));
  }

  searchCatalog(payload: types.SearchRequest, options?: CallOptions): Promise<types.SearchAnswer> {
    return this.call(ucp.searchCatalog, { payload }, options);
  }

  lookupCatalog(payload: types.LookupRequest, options?: CallOptions): Promise<types.LookupAnswer> {
    return this.call(ucp.lookupCatalog, { payload }, options);
  }

  getProduct(payload: types.ProductRequest, options?: CallOptions): Promise<types.ProductAnswer> {
    return this.call(ucp.getProduct, { payload }, options);
  }

  searchLocations(payload: types.LocationSearchRequest, options?: CallOptions): Promise<types.LocationSearchAnswer> {
    return this.call(ucp.searchLocations, { payload }, options);
  }

  lookupLocations(payload: types.LocationLookupRequest, options?: CallOptions): Promise<types.LocationLookupAnswer> {
    return this.call(ucp.lookupLocations, { payload }, options);
  }

  /** The answer is the business's own words: show it as text, and take prices from the other operations. */
  askBusiness(payload: types.AskRequest, options?: CallOptions): Promise<types.AskAnswer> {
    return this.call(ucp.askBusiness, { payload }, options);
  }

  createCart(payload: types.CartRequest, options?: CallOptions): Promise<types.Cart> {
    return this.call(ucp.createCart, { payload }, options);
  }

  getCart(id: string, options?: CallOptions): Promise<types.Cart> {
    return this.call(ucp.getCart, { id }, options);
  }

  updateCart(id: string, payload: types.CartRequest, options?: CallOptions): Promise<types.Cart> {
    return this.call(ucp.updateCart, { id, payload }, options);
  }

  cancelCart(id: string, options?: CallOptions): Promise<types.Cart> {
    return this.call(ucp.cancelCart, { id }, options);
  }

  createCheckout(payload: types.NewCheckoutRequest, options?: CallOptions): Promise<types.Checkout> {
    return this.call(ucp.createCheckout, { payload }, options);
  }

  getCheckout(id: string, options?: CallOptions): Promise<types.Checkout> {
    return this.call(ucp.getCheckout, { id }, options);
  }

  updateCheckout(id: string, payload: types.CheckoutRequest, options?: CallOptions): Promise<types.Checkout> {
    return this.call(ucp.updateCheckout, { id, payload }, options);
  }

  /** It succeeded if the status is `completed`. A decline is no error: it is in the checkout's `messages`. */
  async completeCheckout(id: string, payload: types.CompletionRequest, options?: CallOptions): Promise<types.Checkout> {
    const offered = payload.payment.instruments?.map(({ handler_id }) => handler_id);
    const excluded = this.agreement.excluded.find((entry) => entry.id !== undefined && offered?.includes(entry.id));
    if (excluded) {
      const message = `The payment handler ${excluded.name} is defined at ${excluded.url}, outside its own domain.`;
      throw new UcpError("incompatible", "handler_excluded", message);
    }
    return this.call(ucp.completeCheckout, { id, payload }, options);
  }

  cancelCheckout(id: string, options?: CallOptions): Promise<types.Checkout> {
    return this.call(ucp.cancelCheckout, { id }, options);
  }

  getOrder(id: string, options?: CallOptions): Promise<types.Order> {
    return this.call(ucp.getOrder, { id }, options);
  }

  /** Reads a checkout until it is no longer `complete_in_progress`, has a new action for you, or the time is up. */
  waitForCheckout(id: string, options: WaitOptions = {}): Promise<types.Checkout> {
    const maxWaitMs = options.maxWaitMs ?? this.#options.maxWaitMs ?? DEFAULTS.maxWaitMs;
    return waitForCheckout(() => this.getCheckout(id, options), { ...options, maxWaitMs });
  }

  /** Throws unless this business signed it. Check that the order is one that you placed here. */
  async verifyWebhook(request: Request | HttpRequest): Promise<OrderEvent> {
    const { method, url, headers } = request;
    const body = request instanceof Request ? new Uint8Array(await request.arrayBuffer()) : request.body;
    return readWebhook(this.#context, this.agreement.profileUrl, { method, url: new URL(url), headers, body });
  }

  /** Throws unless this business has signed it under AP2. Call it before you show the checkout to the user. */
  verifyCheckout(checkout: types.Checkout): Promise<void> {
    return verifyCheckout(checkout, this.#context.businessKeys);
  }

  /** What became of an AP2 mandate. Throws unless the checkout has this business's receipt for it. */
  verifyReceipt(checkout: types.Checkout, mandate: string): Promise<ucp.CheckoutReceipt> {
    return verifyReceipt(checkout, mandate, this.#context.businessKeys);
  }

  /** Proves to a Tillgate business that you are the host of this embedded checkout or cart. It lasts ten minutes. */
  hostToken(resource: { id: string; continue_url?: string }): Promise<string> {
    return signHostToken(this.#context, resource);
  }

  /** Runs any operation, also one of a capability that the client has no method for. */
  async call<Result = types.Answer<object>>(
    operation: types.Operation,
    { id, payload }: Arguments = {},
    { idempotencyKey = randomUUID(), customerToken, signal }: CallOptions = {},
  ): Promise<Result> {
    const { name, capability, resource, effect } = operation;
    // In a URL these would name another route.
    if (id !== undefined && /^\.{0,2}$/.test(id)) throw new TypeError(`"${id}" is not an id.`);
    if (!this.supports(capability)) {
      const message = `${name} needs ${capability}, which the two profiles do not share in ${this.agreement.release}.`;
      throw new UcpError("incompatible", "capabilities_incompatible", message);
    }
    const completes = name === ucp.completeCheckout.name && id !== undefined;
    // A question changes no resource, but a repeated one must not add a second turn to its conversation.
    const needsKey = effect !== "read" || (name === ucp.askBusiness.name && "conversation" in (payload ?? {}));
    const call = {
      operation,
      id,
      payload: payload && this.#context.release.lowerRequest(resource, payload as ucp.JsonObject),
      idempotencyKey: needsKey ? idempotencyKey : undefined,
      mustBeSigned: completes && this.#options.requireSignedCompletion,
      customerToken,
      signal,
    };
    const recover = completes ? this.#recovery(id, { customerToken, signal }) : undefined;
    const result = await this.#dispatcher.run(this.#routesFor(capability), call, recover);
    if (resource === "checkout") this.#noteTotal(result as types.Checkout);
    return result as Result;
  }

  #noteTotal(checkout: types.Checkout): void {
    this.#totals.delete(checkout.id);
    this.#totals.set(checkout.id, totalOf(checkout));
    const [oldest = ""] = this.#totals.keys();
    if (this.#totals.size > TOTALS_KEPT) this.#totals.delete(oldest);
  }

  /** A business may not share idempotency keys between its transports, so only the checkout can say if it was paid. */
  #recovery(id: string, options: CallOptions): Recovery {
    const agreed = this.#totals.get(id);
    return async () => {
      const checkout = await this.waitForCheckout(id, options);
      // The business takes this read for the buyer having seen the total, and they have not.
      const hasChanged = agreed !== undefined && agreed !== totalOf(checkout);
      return checkout.status === "ready_for_complete" && !hasChanged ? undefined : checkout;
    };
  }

  /** A capability is served by the service that its name begins with, or else by the shopping service. */
  #routesFor(capability: string): Agreement["transports"] {
    const service = Object.keys(this.#services).find((name) => capability.startsWith(`${name}.`));
    const routes = service ? transportsOf(this.#services, service, this.#options.transports) : [];
    return routes.length > 0 ? routes : this.agreement.transports;
  }

  async close(): Promise<void> {
    await this.#dispatcher.close();
    await this.#context.http.close();
  }
}
