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

/** A card is one of those by name, or `{ code, decline_code }`, or `{ isSlow }` for one that is first `processing`. */
const cardOf = (card) => CARDS[card] ?? card;

const CURRENCIES = ["usd", "eur", "gbp", "chf", "jpy", "isk", "kwd", "mga"];
const MINIMUMS = { usd: 50, eur: 50, gbp: 30, jpy: 50 };

function accept(parameters, ...names) {
  const unknown = Object.keys(parameters).find((name) => !names.includes(name.replace(/\[.*/, "")));
  if (unknown) throw invalid("parameter_unknown", `Received unknown parameter: ${unknown}`, { isValidation: true });
}

/** What the form's names `outer[inner]...` spell. */
function nested(parameters) {
  const root = {};
  for (const [name, value] of Object.entries(parameters)) {
    if (value === "") throw invalid("parameter_invalid_empty", `${name} cannot be unset.`, { isValidation: true });
    const path = name.match(/[^[\]]+/g);
    const last = path.pop();
    path.reduce((parent, key) => Object.assign(parent, { [key]: parent[key] ?? {} })[key], root)[last] = value;
  }
  return root;
}

const metadataIn = (parameters) => nested(parameters).metadata ?? {};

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
  const [intents, refunds, methods, tokens, sharedTokens, disputes, cardOfIntent, refundsOfIntent] = Array.from(
    { length: 8 },
    () => new Map(),
  );
  const account = { id: newId("acct"), object: "account", country: "US", charges_enabled: true };
  /** What search can see. It lags for as long as `indexForSearch` is not called. */
  let searchIndex = [];
  const intentOf = (id) => found(intents.get(id), id);
  const refundsOf = (id) => refundsOfIntent.get(id) ?? [];
  const testCard = (id, prefix) => CARDS[id.replace(prefix, "").replace(/^visa_/, "")];

  function createIntent(parameters) {
    accept(parameters, "amount", "currency", "capture_method", "allowed_payment_method_types", "metadata");
    const { currency, capture_method = "automatic" } = parameters;
    const amount = Number(parameters.amount);
    if (!Number.isInteger(amount))
      throw invalid("parameter_invalid_integer", "Invalid integer", { isValidation: true });
    if (!account.charges_enabled) throw invalid("testmode_charges_only", "Your account cannot make live charges.");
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
      description: null,
      shipping: null,
      payment_method: null,
      latest_charge: null,
      last_payment_error: null,
    });
    return intents.get(id);
  }

  function updateIntent(parameters, id) {
    accept(parameters, "description", "metadata");
    const intent = intentOf(id);
    Object.assign(intent.metadata, metadataIn(parameters));
    return Object.assign(intent, { description: parameters.description ?? intent.description });
  }

  function savedMethod(id) {
    const shared = testCard(id, "pm_card_");
    const method = found(shared ? { card: shared } : methods.get(id), id, 400);
    if (method.customer) throw invalid(undefined, `${id} belongs to the Customer ${method.customer}.`);
    if (method.used) throw invalid(undefined, `${id} was previously used and may not be used again.`);
    return Object.assign(method, { used: true });
  }

  function grantedMethod(id, intent, version) {
    if (!version.endsWith(".preview"))
      throw invalid("parameter_unknown", "Received unknown parameter: shared_payment_granted_token");
    const token = found(sharedTokens.get(id), id, 400);
    if (token.used) throw invalid(undefined, `${id} has been deactivated.`);
    if (intent.amount > token.max_amount || intent.currency !== token.currency)
      throw invalid(undefined, `The payment is outside the usage limits of ${id}.`);
    return Object.assign(token, { used: true });
  }

  function tokenMethod(id) {
    const card = testCard(id, "tok_");
    const token = found(card ? { card } : tokens.get(id), id, 400);
    if (token.used) throw invalid("token_already_used", `You cannot use a Stripe token more than once: ${id}.`);
    return Object.assign(token, { used: true });
  }

  function confirm(parameters, id, version) {
    accept(parameters, "payment_method", "payment_method_data", "shipping", "return_url", "use_stripe_sdk");
    const intent = intentOf(id);
    requireStatus(intent, "requires_payment_method", "requires_action");
    const { payment_method = newId("pm"), payment_method_data: data, shipping = null } = nested(parameters);
    if (shipping && !(shipping.name && shipping.address)) throw invalid("parameter_missing", "Incomplete shipping.");
    const granted = data?.shared_payment_granted_token;
    const method = granted
      ? grantedMethod(granted, intent, version)
      : data
        ? tokenMethod(data.card.token)
        : savedMethod(payment_method);
    intent.shipping = shipping;

    const { code, decline_code, needsAction, isSlow } = method.card;
    if (isSlow) return Object.assign(intent, { status: "processing", payment_method });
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
    refundsOfIntent.set(intent.id, [...refundsOf(intent.id), refund]);
    emit("refund.created", refund);
    return refund;
  }

  function listRefunds({ payment_intent, limit = 10, starting_after = undefined }) {
    const newestFirst = refundsOf(payment_intent).toReversed();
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
    [/^POST \/v1\/payment_intents\/(\w+)$/, updateIntent],
    [/^GET \/v1\/account$/, () => account],
    [/^GET \/v1\/country_specs\/(US)$/, (_, id) => ({ id, supported_payment_currencies: CURRENCIES })],
    [/^POST \/v1\/refunds$/, createRefund],
    [/^GET \/v1\/refunds$/, listRefunds],
    [/^(?:GET|POST) \/v1\/refunds\/(\w+)$/, (_, id) => found(refunds.get(id), id)],
  ];

  function execute({ method, path, parameters, version }) {
    const line = `${method} ${path}`;
    const [pattern, endpoint] = found(
      endpoints.find(([pattern]) => pattern.test(line)),
      path,
    );
    return endpoint(parameters, pattern.exec(line)[1], version);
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
    newToken: (card = "visa") => add(tokens, "tok", { card: cardOf(card) }),
    newPaymentMethod: (card = "visa", customer = undefined) => add(methods, "pm", { card: cardOf(card), customer }),
    newSharedToken: (max_amount, card = "visa") =>
      add(sharedTokens, "spt", { card: cardOf(card), max_amount, currency: "usd" }),
    /** As for an account whose owner has yet to be verified. */
    deactivate: () => Object.assign(account, { charges_enabled: false }),
    finishProcessing: (id) => hold(intentOf(id), CARDS.visa, intentOf(id).payment_method),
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
      const intent = intentOf(clientSecret.split("_secret_")[0]);
      if (intent.client_secret !== clientSecret) throw new Error("That is not the payment's secret.");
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
    payRefund: (id) => emit("refund.updated", Object.assign(refunds.get(id), { status: "succeeded" })),
    failRefund(id) {
      const failure = { status: "failed", failure_reason: "expired_or_canceled_card" };
      emit("refund.failed", Object.assign(refunds.get(id), failure));
    },
    dispute(id, reason = "fraudulent") {
      const { amount, currency } = Object.assign(intentOf(id), { disputed: true });
      const dispute = { id: newId("du"), object: "dispute", payment_intent: id, amount, currency, reason };
      disputes.set(id, dispute);
      emit("charge.dispute.created", { ...dispute, status: "needs_response" });
    },
    closeDispute(id, status, case_type = "chargeback") {
      intentOf(id).disputed = status === "lost";
      emit("charge.dispute.closed", { ...disputes.get(id), status, payment_method_details: { card: { case_type } } });
    },
  };

  return { execute, controls };
}
