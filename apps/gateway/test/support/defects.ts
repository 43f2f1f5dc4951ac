// The defects that a proxy can put into a gateway's traffic, and the check that must find each.
import { randomUUID } from "node:crypto";
import { CHECKOUT, DISCOUNT, FULFILLMENT, ORDER, SPLIT_PAYMENTS } from "@tillgate/protocol";
import { generateKey } from "@tillgate/signing";
import { AUTHENTICATION_DEFECTS } from "./authentication-defects.ts";
import { CODE } from "./check.ts";
import { LOYALTY_DEFECTS } from "./loyalty-defects.ts";
import { edited, editing, json, replying, unsigned, when } from "./proxy.ts";

export const [AUGUST, APRIL, JANUARY] = ["2026-08-25", "2026-04-08", "2026-01-23"];

const withHeaders = (headers) => replying((reply) => ({ ...reply, headers: { ...reply.headers, ...headers } }));
const answering = (status, body) => () => json(status, body);

export const ROOT = /^GET \/.well-known\/ucp $/;
const leaf = (version) => new RegExp(`^GET /.well-known/ucp/${version}`);
export const CARD = /agent-card/;
export const CREATE = /^POST \/ucp\/v1\/checkout-sessions /;
const COMPLETE = /\/complete /;

const inRoot = (edit) => when(ROOT, editing(edit));
const inCreated = (edit) =>
  when(
    CREATE,
    editing((body) => body.id && edit(body)),
  );
const inTools = (edit) =>
  when(
    /tools\/list/,
    editing(({ result }) => edit(result.tools)),
  );

/** Changes the replies, below a path, that hold an error code. */
const onCode = (code, path, change) =>
  replying((reply, request) => (request.path.startsWith(path) && reply.text.includes(code) ? change(reply) : reply));
const withStatus = (status) => (reply) => ({ ...unsigned(reply), status });

/** Serves a request that the gateway refuses with `code`, once `repair` has made it acceptable. */
const overlooking = (code, repair) => async (request, forward) => {
  const reply = await forward(request);
  return reply.text.includes(code) ? forward(repair(request)) : reply;
};

const withNewKey = (request) => {
  const { headers, text } = unsigned(request);
  const key = randomUUID();
  return {
    ...request,
    headers: { ...headers, "idempotency-key": key },
    text: text.replaceAll(headers["idempotency-key"], key),
  };
};

/** Lets `again` change the reply to a request whose `keyOf` was seen before. It also gets the first reply. */
function onRepeat(keyOf, again) {
  const seen = new Map();
  return replying((reply, request) => {
    const key = keyOf(request);
    if (seen.has(key)) return again(reply, seen.get(key));
    seen.set(key, reply);
    return reply;
  });
}
const byKey = ({ headers }) => headers["idempotency-key"];
const withOtherOrder = (reply) =>
  edited(reply, (body) => Object.assign(body, { order: { id: "second", permalink_url: "" } }));

const inDiscounted = (edit) =>
  when(
    /\/ucp\/v1\/checkout/,
    editing((body) => body.discounts?.applied.length && edit(body)),
  );
const requesting = (edit) => (request, forward) => forward(edited(request, edit));
/** Places the order that the gateway refuses with `code`. */
const ordering = (code) => onCode(code, "/ucp/v1", (reply) => edited(reply, (body) => (body.status = "completed")));

const inReceipt = (change) =>
  when(
    COMPLETE,
    editing(({ ap2 }) => (ap2.checkout_receipt = change(ap2.checkout_receipt))),
  );

const stranger = await generateKey();
const { d: _, ...strangerPublic } = stranger;

/** Each row: the check, how it ends, the defect, what its finding says, and the release that shows it if not August. */
const POLICY = { type: "com.example.policy", description: { plain: "Text" } };
const ON_LINE = { ...POLICY, applies_to: ["$.line_items[0]"] };

export const DEFECTS = [
  ["profile.served", "fail", when(ROOT, answering(404, {})), /HTTP 404/],
  ["profile.served", "fail", when(leaf(APRIL), () => ({ status: 200, text: "<html>" })), /not a JSON object/],
  [
    "profile.served",
    "fail",
    when(ROOT, () => ({ status: 301, headers: { location: "/.well-known/ucp?www" } })),
    /redirect/,
  ],
  ["profile.served", "warn", when(ROOT, withHeaders({ "content-type": "text/plain" })), /text\/plain/],
  ["profile.shape", "fail", inRoot(({ ucp }) => delete ucp.payment_handlers), /payment_handlers/],
  [
    "profile.leaf",
    "fail",
    inRoot(({ ucp }) => (ucp.supported_versions[APRIL] = ucp.supported_versions[JANUARY])),
    /to a profile of/,
  ],
  [
    "profile.leaf",
    "fail",
    when(
      leaf(APRIL),
      editing(({ ucp }) => (ucp.supported_versions = {})),
    ),
    /of its own/,
  ],
  ["profile.versions", "fail", inRoot(({ ucp }) => (ucp.capabilities[ORDER][0].version = APRIL)), /order has version/],
  [
    "profile.authority",
    "fail",
    inRoot(({ ucp }) => (ucp.capabilities[CHECKOUT][0].schema = "https://ucp.dev.example/c.json")),
    /outside/,
  ],
  [
    "profile.authority",
    "fail",
    when(
      leaf(APRIL),
      editing(({ ucp }) => (ucp.capabilities[CHECKOUT][0].spec = "https://docs.example")),
    ),
    /spec of/,
  ],
  [
    "profile.extensions",
    "warn",
    inRoot(({ ucp }) => (ucp.capabilities[FULFILLMENT][0].extends = "com.example.gone")),
    /never/,
  ],
  [
    "profile.endpoints",
    "fail",
    inRoot(({ ucp }) => (ucp.services["dev.ucp.shopping"][0].endpoint = "/ucp/v1")),
    /not a URL/,
  ],
  ["profile.endpoints", "warn", inRoot(({ ucp }) => (ucp.services["dev.ucp.shopping"][0].endpoint += "/")), /slash/],
  ["caching.policy", "fail", when(ROOT, withHeaders({ "cache-control": "public, max-age=300, no-cache" })), /no-cache/],
  ["caching.policy", "fail", when(ROOT, withHeaders({ "cache-control": "public, s-maxage=300, max-age=59" })), /59/],
  ["caching.validator", "warn", when(ROOT, withHeaders({ etag: '"other"' })), /HTTP 200/],
  ["keys.private", "fail", inRoot(({ keys }) => keys.push(stranger)), /private member d/],
  ["keys.usable", "fail", inRoot(({ keys }) => keys.push({ ...strangerPublic, x: "AAAA" })), /not a valid key/],
  ["keys.usable", "fail", inRoot((profile) => delete profile.keys), /reads only keys/],
  ["keys.usable", "fail", inRoot(({ keys }) => (keys[0].use = "enc")), /webhooks/],

  [
    "mcp.tools",
    "fail",
    inTools((tools) =>
      tools.splice(
        tools.findIndex(({ name }) => name === "cancel_checkout"),
        1,
      ),
    ),
    /lacks cancel_checkout/,
  ],
  ["a2a.card", "fail", when(CARD, answering(404, {})), /HTTP 404/],
  [
    "a2a.card",
    "warn",
    when(
      CARD,
      editing((card) => delete card.capabilities.extensions),
    ),
    /extension/,
  ],
  [
    "catalog.search",
    "fail",
    when(
      /catalog\/search/,
      editing(({ products }) => delete products[0].variants[0].price),
    ),
    /price/,
  ],
  ["cart.create", "fail", when(/\/carts /, answering(404, {})), /HTTP 404/],

  [
    "checkout.create",
    "fail",
    when(
      /"name":"create_checkout"/,
      editing(({ result }) => delete result?.structuredContent),
    ),
    /without a UCP payload/,
  ],
  ["checkout.create", "fail", inCreated((checkout) => delete checkout.links), /links/],
  ["checkout.read", "fail", when(/^GET \/ucp\/v1\/checkout/, answering(405, {})), /HTTP 405/],
  ["checkout.update", "fail", when(/^PUT/, answering(500, {})), /HTTP 500/, JANUARY],
  [
    "checkout.cancel",
    "warn",
    when(
      /\/cancel /,
      editing((body) => (body.status = "incomplete")),
    ),
    /incomplete/,
  ],
  [
    "checkout.prices",
    "warn",
    when(
      /v1.*"XTS"/,
      editing((checkout) => (checkout.line_items[0].item.price += 1)),
    ),
    /made up/,
  ],
  ["checkout.shape", "fail", inCreated((checkout) => (checkout.buyer = null)), /buyer/],
  ["checkout.shape", "fail", inCreated((checkout) => (checkout.continue_url = "/pay")), /continue_url/],
  ["checkout.totals", "fail", inCreated(({ totals }) => totals.push({ type: "discount", amount: 350 })), /wrong sign/],
  [
    "checkout.totals",
    "fail",
    inCreated(({ totals }) => totals.push({ type: "discount", amount: -350 })),
    /wrong sign/,
    JANUARY,
  ],
  ["checkout.totals", "warn", inCreated(({ totals }) => (totals.at(-1).amount += 1)), /its parts make/],
  ["policies.targets", "fail", inCreated((body) => (body.policies = [POLICY, POLICY])), /Two policies/],
  ["policies.targets", "warn", inCreated((body) => (body.policies = [ON_LINE, ON_LINE])), /two tie/],
  [
    "policies.disclosures",
    "warn",
    inCreated((body) =>
      Object.assign(body, { policies: [POLICY], messages: [{ type: "warning", code: POLICY.type, content: "Text" }] }),
    ),
    /no disclosure/,
  ],
  ["constraints.grammar", "fail", inCreated(({ ucp }) => (ucp.request_constraints = { minimum: 1 })), /minimum/],
  ["negotiation.order", "fail", inCreated(({ ucp }) => (ucp.map_order = { payment_handlers: ["a.b"] })), /lists a.b/],
  ["profile.order", "fail", inRoot(({ ucp }) => (ucp.map_order = { providers: [] })), /no map/],
  ["negotiation.envelope", "fail", inCreated(({ ucp }) => (ucp.version = AUGUST)), /answered in/, APRIL],
  ["negotiation.envelope", "fail", inCreated(({ ucp }) => (ucp.capabilities[ORDER] = [{ version: AUGUST }])), /order/],
  [
    "negotiation.intersection",
    "fail",
    inCreated(({ ucp }) => (ucp.capabilities[DISCOUNT] = [{ version: AUGUST }])),
    /discount/,
  ],

  ["errors.profile_url", "fail", onCode("invalid_profile_url", "/ucp/v1", withStatus(500)), /HTTP 500/],
  ["errors.profile_unreachable", "fail", onCode("profile_unreachable", "/ucp/mcp", withStatus(200)), /HTTP 200/],
  [
    "errors.profile_malformed",
    "fail",
    onCode("profile_malformed", "/ucp/mcp", (reply) => edited(reply, ({ error }) => (error.code = -32603))),
    /-32603/,
  ],
  [
    "errors.version",
    "fail",
    onCode("version_unsupported", "/ucp/v1", () => json(201, { id: "served" })),
    /was made/,
    JANUARY,
  ],
  ["errors.capabilities", "fail", onCode("capabilities_incompatible", "/ucp/v1", withStatus(400)), /HTTP 400/],
  ["errors.not_found", "fail", onCode("not_found", "/ucp/v1", withStatus(500)), /HTTP 500/],
  ["errors.not_found", "warn", onCode("not_found", "/ucp/v1", withStatus(404)), /HTTP 404/],
  [
    "errors.bad_input",
    "fail",
    when(/"many"/, (request, forward) => forward({ ...unsigned(request), text: request.text.replace('"many"', "1") })),
    /HTTP 200/,
  ],

  ["idempotency.replay", "fail", when(CREATE, (request, forward) => forward(withNewKey(request))), /second checkout/],
  [
    "idempotency.replay",
    "warn",
    when(/add_to_checkout/, (request, forward) => forward(withNewKey(request))),
    /second checkout/,
  ],
  ["idempotency.conflict", "fail", overlooking("idempotency_conflict", withNewKey), /not 409/],
  [
    "idempotency.scope",
    "warn",
    when(
      /\/cancel /,
      onRepeat(byKey, (_reply, first) => first),
    ),
    /first checkout/,
  ],

  ["signatures.forged", "warn", (request, forward) => forward(unsigned(request)), /accepted/],
  ["signatures.tampered", "fail", overlooking("digest_mismatch", unsigned), /accepted/],
  [
    "signatures.answers",
    "fail",
    when(
      CREATE,
      replying((reply) => ({ ...reply, text: `${reply.text}\n` })),
    ),
    /Content-Digest/,
  ],
  [
    "signatures.answers",
    "fail",
    inRoot(({ keys }) => Object.assign(keys[0], { x: stranger.x, y: stranger.y })),
    /does not verify/,
  ],
  [
    "agreement.checkout",
    "warn",
    inCreated((checkout) => (checkout.currency = "EUR")),
    /"EUR" over rest, and "USD" over mcp/,
  ],

  ["google.release", "warn", inRoot(({ ucp }) => delete ucp.supported_versions), /rest/],
  [
    "google.estimate",
    "warn",
    inCreated(({ fulfillment }) => delete fulfillment?.methods[0].groups),
    /no shipping options/,
    APRIL,
  ],
  [
    "google.ready",
    "warn",
    when(
      /^PUT/,
      editing((checkout) => (checkout.status = "incomplete")),
    ),
    /incomplete/,
    APRIL,
  ],
  ["google.links", "warn", inCreated(({ links }) => links.shift()), /privacy_policy/, APRIL],
  [
    "shopify.release",
    "warn",
    when(
      /^GET \/.well-known\/ucp/,
      editing(({ ucp }) => ucp.services["dev.ucp.shopping"].splice(1, 1)),
    ),
    /mcp/,
  ],
  [
    "shopify.call",
    "warn",
    when(/\/ucp\/mcp/, (request, forward) =>
      request.headers.accept.includes("event-stream") ? forward(request) : json(406, {}),
    ),
    /HTTP 406/,
  ],
  [
    "shopify.schemas",
    "warn",
    inTools(([tool]) => (tool.inputSchema.$schema = "http://json-schema.org/draft-07/schema#")),
    /draft-07/,
  ],

  ...AUTHENTICATION_DEFECTS,
  [
    "payment.handler",
    "warn",
    when(
      COMPLETE,
      editing((checkout) => (checkout.status = "completed")),
    ),
    /unknown handler/,
  ],
  ["payment.declined", "fail", when(COMPLETE, answering(503, { code: "unavailable" })), /unavailable/],
  [
    "payment.declined",
    "warn",
    when(
      COMPLETE,
      editing((checkout) => (checkout.status = "completed")),
    ),
    /is completed/,
  ],
  [
    "payment.declined",
    "warn",
    when(
      COMPLETE,
      editing((checkout) => delete checkout.messages),
    ),
    /cannot pay/,
  ],
  ["payment.complete", "fail", when(COMPLETE, answering(500, {})), /HTTP 500/],
  ["payment.replay", "fail", when(COMPLETE, onRepeat(byKey, withOtherOrder)), /first order/],
  [
    "payment.once",
    "warn",
    when(
      COMPLETE,
      onRepeat(({ path }) => path, withOtherOrder),
    ),
    /second order/,
  ],
  [
    "payment.secret",
    "fail",
    when(
      COMPLETE,
      replying((reply, { text }) => edited(reply, (body) => (body.payment = JSON.parse(text).payment))),
    ),
    /token/,
  ],
  [
    "split.config",
    "fail",
    inRoot(({ ucp }) => (ucp.capabilities[SPLIT_PAYMENTS][0].config.allowed_combinations[0][0].min = 2)),
    /at least min/,
  ],
  [
    "split.combination",
    "fail",
    when(
      COMPLETE,
      editing((checkout) => delete checkout.messages),
    ),
    /2 cards .* no error/,
  ],
  [
    "split.total",
    "fail",
    when(
      COMPLETE,
      editing((checkout) => (checkout.status = "completed")),
    ),
    /above the total placed/,
  ],
  [
    "split.amounts",
    "fail",
    when(
      COMPLETE,
      editing(({ payment }) => delete payment.instruments[0].amount),
    ),
    /make 0/,
  ],
  ["payment.signed", "warn", when(COMPLETE, replying(unsigned)), /not signed/],
  [
    "payment.order",
    "fail",
    when(
      /\/orders\//,
      editing((order) => delete order.permalink_url),
    ),
    /permalink_url/,
  ],

  [
    "terms.selected",
    "fail",
    when(
      /v1.*no-such-term/,
      editing(({ payment }) => payment.terms[0].schedules[0].amount++),
    ),
    /schedules/,
  ],
  [
    "terms.changed",
    "fail",
    when(
      /v1.*no-such-term/,
      editing((checkout) => delete checkout.messages),
    ),
    /without a warning/,
  ],
  [
    "payment.term",
    "fail",
    when(
      /v1.*\/complete /,
      editing(({ payment }) => Object.assign(payment, { selected_term_id: "now" })),
    ),
    /does not carry/,
  ],

  ...LOYALTY_DEFECTS,
  ["discount.rejected", "fail", when(/NO-SUCH-CODE/, answering(500, {})), /HTTP 500/],
  [
    "discount.rejected",
    "warn",
    when(
      /v1.*NO-SUCH-CODE/,
      editing((checkout) => delete checkout.messages),
    ),
    /without a message/,
  ],
  ["discount.applied", "fail", inDiscounted(({ discounts }) => (discounts.applied[0].amount *= -1)), /amount/],
  ["discount.applied", "warn", inDiscounted((checkout) => delete checkout.discounts), /neither/, JANUARY],
  ["discount.amounts", "fail", inDiscounted(({ totals }) => (totals[1].amount *= -1)), /wrong sign/],
  [
    "discount.amounts",
    "warn",
    inDiscounted(({ discounts }) => discounts.applied[0].allocations[0].amount++),
    /allocations/,
  ],
  [
    "discount.amounts",
    "warn",
    inDiscounted(({ discounts }) => discounts.applied.push({ title: "More", amount: 1 })),
    /in totals/,
  ],
  ["discount.amounts", "warn", inDiscounted(({ line_items }) => line_items[0].totals.splice(1, 1)), /of the lines/],
  [
    "discount.cleared",
    "warn",
    when(
      /^PUT/,
      editing(({ discounts }) => discounts.applied.push({ code: CODE, title: "Kept", amount: 1 })),
    ),
    /still applies/,
  ],
  [
    "discount.case",
    "warn",
    when(
      /v1.*welcome-ten/,
      requesting(({ discounts }) => (discounts.codes = ["OTHER"])),
    ),
    /letter case/,
  ],
  [
    "discount.cart",
    "fail",
    when(
      /v1.*cart_id/,
      editing((checkout) => delete checkout.discounts),
    ),
    /lost the code/,
  ],

  [
    "ap2.authorization",
    "fail",
    when(
      /^GET \/ucp\/v1\/checkout/,
      editing((checkout) => delete checkout.ap2),
    ),
    /get_checkout has no/,
  ],
  ["ap2.authorization", "fail", inCreated(({ ucp }) => (ucp.added = "after signing")), /does not verify/, JANUARY],
  ["ap2.required", "fail", ordering("mandate_required"), /placed an order/],
  ["ap2.required", "fail", onCode("mandate_required", "/ucp/v1", answering(400, { code: "bad" })), /HTTP 400 bad/],
  ["ap2.forged", "fail", ordering("mandate_invalid_signature"), /placed an order/],
  [
    "ap2.forged",
    "warn",
    onCode("mandate_invalid_signature", "/ucp/v1", answering(400, { code: "bad" })),
    /HTTP 400 bad/,
  ],
  ["ap2.scope", "fail", ordering("mandate_scope_mismatch"), /placed an order/, APRIL],
  ["ap2.delegate", "fail", ordering("under the cnf.jwk"), /placed an order/],
  ["ap2.items", "fail", ordering("exactly the items"), /placed an order/],
  ["ap2.constraint", "fail", ordering("unresolved_constraint"), /placed an order/],
  ["ap2.receipt", "warn", inReceipt(() => undefined), /has no ap2.checkout_receipt/],
  ["ap2.receipt", "fail", inReceipt((receipt) => receipt.slice(0, -4)), /does not verify/],
];

const TOKEN = /^POST \/oauth\/token /;
const HOOK = /^POST \/hooks/;
const sending = (headers) => (request, forward) => forward({ ...request, headers: { ...request.headers, ...headers } });
const lengthened = (request, forward) => forward({ ...request, text: `${request.text} ` });

/** Serves a call that the gateway refuses with `code`, as if it had no token. */
const ignoringToken = (code) =>
  overlooking(code, ({ headers: { authorization, ...headers }, ...request }) => ({ ...request, headers }));

/** The same rows, for a platform that has OAuth credentials, and whose webhooks the defects can reach. */
export const REGISTERED_DEFECTS = [
  ["oauth.token", "fail", when(TOKEN, answering(500, {})), /HTTP 500/],
  [
    "oauth.token",
    "fail",
    when(
      TOKEN,
      editing((grant) => delete grant.token_type),
    ),
    /token_type/,
  ],
  [
    "oauth.token",
    "fail",
    when(
      TOKEN,
      editing((grant) => (grant.access_token += "\r\nx: y")),
    ),
    /access_token/,
  ],
  ["oauth.token", "fail", when(TOKEN, withHeaders({ "cache-control": "max-age=60" })), /no-store/],
  [
    "oauth.secret",
    "fail",
    when(
      TOKEN,
      onRepeat(
        ({ path }) => path,
        (_reply, first) => first,
      ),
    ),
    /gets a token/,
  ],
  ["oauth.secret", "fail", onCode("invalid_client", "/oauth", withStatus(400)), /HTTP 400 invalid_client/],
  ["oauth.secret", "fail", when(TOKEN, withHeaders({ "www-authenticate": "" })), /Basic challenge/],
  ["oauth.call", "fail", when(/\/ucp\/mcp/, sending({ authorization: "Bearer lost" })), /just issued/],
  ["oauth.invalid", "fail", withHeaders({ "www-authenticate": 'Signature realm="ucp"' }), /no Bearer challenge/],
  ["oauth.invalid", "warn", ignoringToken('"unauthorized"'), /accepted/],
  ["oauth.binding", "fail", ignoringToken('"forbidden"'), /another profile/],

  ["webhook.created", "warn", when(HOOK, answering(200, {})), /within --timeout/],
  [
    "webhook.created",
    "fail",
    when(
      HOOK,
      requesting((order) => delete order.line_items),
    ),
    /line_items/,
  ],
  ["webhook.signed", "fail", when(HOOK, (request, forward) => forward(unsigned(request))), /not signed/],
  ["webhook.signed", "fail", when(HOOK, lengthened), /Content-Digest/],
  [
    "webhook.signed",
    "fail",
    inRoot(({ keys }) => Object.assign(keys[0], { x: stranger.x, y: stranger.y })),
    /does not verify/,
  ],
  ["webhook.signed", "fail", when(HOOK, lengthened), /Request-Signature does not verify/, JANUARY],
  ["webhook.headers", "fail", when(HOOK, sending({ "webhook-id": "" })), /Webhook-Id/],
  ["webhook.headers", "fail", when(HOOK, sending({ "ucp-agent": "shop" })), /UCP-Agent/],
  ["webhook.headers", "warn", when(HOOK, sending({ "webhook-timestamp": "2026-01-15T12:00:00Z" })), /Unix seconds/],
  ["webhook.retry", "warn", when(HOOK, replying(withStatus(200))), /again within --timeout/],
  [
    "webhook.retry",
    "warn",
    when(HOOK, (request, forward) => sending({ "webhook-id": randomUUID() })(request, forward)),
    /another Webhook-Id/,
  ],
];
