// The objects of a fake Stripe account, and the endpoints that change them.
import { randomBytes } from "node:crypto";

export const newId = (prefix) => `${prefix}_${randomBytes(12).toString("hex")}`;

export class ApiError extends Error {
  constructor(status, error, { isValidation = false } = {}) {
    super(error.message);
    Object.assign(this, { status, error, isValidation });
  }
}

const invalid = (code, message, options = {}) =>
  new ApiError(400, { type: "invalid_request_error", code, message }, options);

/** Stripe's test cards, each known as `pm_card_<name>` and as `tok_<name>`. */
const CARDS = {
  visa: {},
  mastercard: {},
  chargeDeclined: { code: "card_declined", decline_code: "generic_decline" },
  chargeDeclinedInsufficientFunds: { code: "card_declined", decline_code: "insufficient_funds" },
  chargeDeclinedLostCard: { code: "card_declined", decline_code: "lost_card" },
  chargeDeclinedStolenCard: { code: "card_declined", decline_code: "stolen_card" },
  chargeDeclinedFraudulent: { code: "card_declined", decline_code: "fraudulent" },
  chargeDeclinedExpiredCard: { code: "expired_card", decline_code: "expired_card" },
  chargeDeclinedIncorrectCvc: { code: "incorrect_cvc", decline_code: "incorrect_cvc" },
  threeDSecure2Required: { needsAction: true },
  authenticationRequired: { needsAction: true },
  pendingRefund: { refundStatus: "pending" },
};

const MINIMUMS = { usd: 50, eur: 50, gbp: 30, jpy: 50 };

function accept(parameters, ...names) {
  const unknown = Object.keys(parameters).find((name) => !names.includes(name.replace(/\[.*/, "")));
  if (unknown) throw invalid("parameter_unknown", `Received unknown parameter: ${unknown}`, { isValidation: true });
}

const metadataIn = (parameters) =>
  Object.fromEntries(
    Object.entries(parameters).flatMap(([name, value]) =>
      /^metadata\[/.test(name) ? [[name.slice(9, -1), value]] : [],
    ),
  );

function found(object, id, status = 404) {
  if (object) return object;
  const error = { type: "invalid_request_error", code: "resource_missing", message: `No such object: '${id}'` };
  throw new ApiError(status, error);
}

function requireStatus(intent, ...statuses) {
  if (!statuses.includes(intent.status))
    throw invalid("payment_intent_unexpected_state", `This PaymentIntent has a status of ${intent.status}.`);
}

export function fakeAccount(emit) {
  const [intents, refunds, methods, tokens, cardOfIntent] = Array.from({ length: 5 }, () => new Map());
  /** What search can see. It lags for as long as `indexForSearch` is not called. */
  let searchIndex = [];
  const intentOf = (id) => found(intents.get(id), id);
  const refundsOf = (id) => [...refunds.values()].filter(({ payment_intent }) => payment_intent === id);
  const testCard = (id, prefix) => CARDS[id.replace(prefix, "").replace(/^visa_/, "")];

  function createIntent(parameters) {
    accept(parameters, "amount", "currency", "capture_method", "allowed_payment_method_types", "metadata");
    const { currency, capture_method = "automatic" } = parameters;
    const amount = Number(parameters.amount);
    if (!Number.isInteger(amount))
      throw invalid("parameter_invalid_integer", "Invalid integer", { isValidation: true });
    if (amount < (MINIMUMS[currency] ?? 1)) throw invalid("amount_too_small", "Amount is too small.");
    if (amount > 99_999_999) throw invalid("amount_too_large", "Amount is too large.");
    const id = newId("pi");
    intents.set(id, {
      id,
      object: "payment_intent",
      client_secret: newId(`${id}_secret`),
      amount,
      amount_capturable: 0,
      amount_received: 0,
      currency,
      capture_method,
      status: "requires_payment_method",
      metadata: metadataIn(parameters),
      payment_method: null,
      latest_charge: null,
      last_payment_error: null,
    });
    return intents.get(id);
  }

  function createMethod(parameters) {
    accept(parameters, "type", "card");
    const id = parameters["card[token]"];
    const card = testCard(id, "tok_");
    const token = found(card ? { card } : tokens.get(id), id, 400);
    if (token.used) throw invalid("token_already_used", `You cannot use a Stripe token more than once: ${id}.`);
    token.used = true;
    const method = { id: newId("pm"), object: "payment_method", type: "card" };
    methods.set(method.id, { card: token.card });
    return method;
  }

  function confirm(parameters, id) {
    accept(parameters, "payment_method", "return_url", "use_stripe_sdk");
    const intent = intentOf(id);
    requireStatus(intent, "requires_payment_method", "requires_action");
    const { payment_method } = parameters;
    const shared = testCard(payment_method, "pm_card_");
    const method = found(shared ? { card: shared } : methods.get(payment_method), payment_method, 400);
    if (method.customer) throw invalid(undefined, `${payment_method} belongs to the Customer ${method.customer}.`);
    if (method.used) throw invalid(undefined, `${payment_method} was previously used and may not be used again.`);
    method.used = true;

    const { code, decline_code, needsAction } = method.card;
    const next_action = { type: parameters.use_stripe_sdk === "true" ? "use_stripe_sdk" : "redirect_to_url" };
    if (needsAction) return Object.assign(intent, { status: "requires_action", payment_method, next_action });
    intent.latest_charge = newId("ch");
    if (code) {
      intent.status = "requires_payment_method";
      intent.last_payment_error = { type: "card_error", code, decline_code, message: "Your card was declined." };
      throw new ApiError(402, { ...intent.last_payment_error, payment_intent: intent });
    }
    return hold(intent, method.card, payment_method);
  }

  function hold(intent, card, payment_method) {
    const { id } = intent;
    cardOfIntent.set(id, card);
    const held = { status: "requires_capture", amount_capturable: intent.amount, last_payment_error: null };
    Object.assign(intent, held, { payment_method });
    if (intent.capture_method !== "manual") return capture({}, id);
    emit("payment_intent.amount_capturable_updated", intent);
    return intent;
  }

  function capture({ amount_to_capture = undefined }, id) {
    const intent = intentOf(id);
    requireStatus(intent, "requires_capture");
    const amount_received = Number(amount_to_capture ?? intent.amount);
    Object.assign(intent, { status: "succeeded", amount_received, amount_capturable: 0 });
    emit("payment_intent.succeeded", intent);
    return intent;
  }

  function cancel(_, id) {
    const intent = intentOf(id);
    requireStatus(intent, "requires_payment_method", "requires_action", "requires_capture");
    Object.assign(intent, { status: "canceled", amount_capturable: 0, last_payment_error: null });
    emit("payment_intent.canceled", intent);
    return intent;
  }

  function createRefund(parameters) {
    accept(parameters, "payment_intent", "amount", "metadata");
    const intent = found(intents.get(parameters.payment_intent), parameters.payment_intent, 400);
    if (intent.status !== "succeeded") throw invalid(undefined, "There is no successful charge to refund.");
    if (intent.disputed) throw invalid("charge_disputed", "The charge has been charged back.");
    const standing = refundsOf(intent.id).filter(({ status }) => status !== "failed");
    const left = standing.reduce((rest, { amount }) => rest - amount, intent.amount_received);
    const amount = Number(parameters.amount ?? left);
    if (left === 0) throw invalid("charge_already_refunded", "The charge has already been refunded.");
    if (amount > left) throw invalid(undefined, "Refund amount is greater than the unrefunded amount.");
    const refund = {
      id: newId("re"),
      object: "refund",
      amount,
      currency: intent.currency,
      payment_intent: intent.id,
      metadata: metadataIn(parameters),
      status: cardOfIntent.get(intent.id).refundStatus ?? "succeeded",
    };
    refunds.set(refund.id, refund);
    emit("refund.created", refund);
    return refund;
  }

  function listRefunds({ payment_intent, limit = 10, starting_after = undefined }) {
    const newestFirst = refundsOf(payment_intent).reverse();
    const rest = newestFirst.slice(newestFirst.findIndex(({ id }) => id === starting_after) + 1);
    return { object: "list", data: rest.slice(0, Number(limit)), has_more: rest.length > Number(limit) };
  }

  function search({ query }) {
    const [, name, value] = /^metadata\["(\w+)"\]:"(.*)"$/.exec(query) ?? [];
    if (!name) throw invalid(undefined, "The query cannot be parsed.");
    const data = searchIndex.filter(({ metadata }) => metadata[name]?.toLowerCase() === value.toLowerCase());
    return { object: "search_result", data, has_more: false };
  }

  const endpoints = [
    [/^POST \/v1\/payment_intents$/, createIntent],
    [/^GET \/v1\/payment_intents\/search$/, search],
    [/^GET \/v1\/payment_intents\/(\w+)$/, (_, id) => intentOf(id)],
    [/^POST \/v1\/payment_intents\/(\w+)\/confirm$/, confirm],
    [/^POST \/v1\/payment_intents\/(\w+)\/capture$/, capture],
    [/^POST \/v1\/payment_intents\/(\w+)\/cancel$/, cancel],
    [/^POST \/v1\/payment_methods$/, createMethod],
    [/^POST \/v1\/refunds$/, createRefund],
    [/^GET \/v1\/refunds$/, listRefunds],
    [/^GET \/v1\/refunds\/(\w+)$/, (_, id) => found(refunds.get(id), id)],
  ];

  function execute({ method, path, parameters }) {
    const line = `${method} ${path}`;
    const [pattern, endpoint] = found(
      endpoints.find(([pattern]) => pattern.test(line)),
      path,
    );
    return endpoint(parameters, pattern.exec(line)[1]);
  }

  function add(collection, prefix, object) {
    const id = newId(prefix);
    collection.set(id, object);
    return id;
  }

  /** What happens outside the gateway: in a wallet, in the dashboard, at the bank. */
  const controls = {
    ledger: () =>
      structuredClone([...intents.values()].map((intent) => ({ ...intent, refunds: refundsOf(intent.id) }))),
    /** Like real ones, and unlike the test cards, these can be used once. */
    newToken: (card = "visa") => add(tokens, "tok", { card: CARDS[card] }),
    newPaymentMethod: (card = "visa", customer = undefined) => add(methods, "pm", { card: CARDS[card], customer }),
    indexForSearch() {
      searchIndex = structuredClone([...intents.values()]);
    },
    payElsewhere() {
      const { id } = createIntent({ amount: 900, currency: "usd", capture_method: "manual" });
      confirm({ payment_method: "pm_card_visa" }, id);
      return capture({}, id).id;
    },
    /** What Stripe.js and the buyer's bank do between them. */
    authenticate(clientSecret, passes) {
      const intent = [...intents.values()].find(({ client_secret }) => client_secret === clientSecret);
      requireStatus(intent, "requires_action");
      if (intent.next_action.type !== "use_stripe_sdk") throw new Error("Stripe.js would leave the page.");
      intent.next_action = null;
      if (passes) return hold(intent, CARDS.visa, intent.payment_method);
      const last_payment_error = { type: "invalid_request_error", code: "payment_intent_authentication_failure" };
      return Object.assign(intent, { status: "requires_payment_method", last_payment_error });
    },
    expireHold: (id) => cancel({}, id),
    captureInDashboard: (id, amount) => capture({ amount_to_capture: amount }, id),
    refundInDashboard: (id, amount) => createRefund({ payment_intent: id, amount }),
    failRefund(id) {
      const failure = { status: "failed", failure_reason: "expired_or_canceled_card" };
      emit("refund.failed", Object.assign(refunds.get(id), failure));
    },
    dispute(id, reason = "fraudulent") {
      intentOf(id).disputed = true;
      emit("charge.dispute.created", { id: newId("du"), object: "dispute", payment_intent: id, reason });
    },
  };

  return { execute, controls };
}
