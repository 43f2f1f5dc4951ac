// A stateful stand-in for Stripe's API on loopback: authentication, idempotency, disturbances and webhooks.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ApiError, fakeAccount, newId } from "./fake-account.ts";

export interface FakeRequest {
  method: string;
  path: string;
  /** As sent, such as `metadata[tillgate_key]`. */
  parameters: Record<string, string>;
  idempotencyKey?: string;
}

export type Disturbance =
  | undefined
  | "drop_request"
  | "drop_answer"
  /** No effect, and the 500 is stored under the idempotency key. */
  | "error_500"
  /** The effect happens, and a 500 is stored all the same. */
  | "error_500_after_effect"
  /** From a proxy in front of the API: no effect, and nothing is stored. */
  | "error_503"
  /** Takes effect after the wait, even if the caller has gone. Its idempotency key is in use meanwhile. */
  | { delayMs: number }
  | { until: Promise<unknown> };

/** A hook that returns a promise holds the request on the network, before Stripe has seen its key. */
export type Disturb = (request: FakeRequest) => Disturbance | Promise<Disturbance>;

const failure = (status, type, message, code = undefined) => ({
  status,
  body: JSON.stringify({ error: { type, code, message } }),
});

export async function startFakeStripe({ disturb = undefined }: { disturb?: Disturb } = {}) {
  const [secretKey, publishableKey, webhookSecret] = ["sk_test", "pk_test", "whsec"].map(newId);
  const requests: FakeRequest[] = [];
  const events = [];
  const stored = new Map();
  const inFlight = new Set();
  const account = fakeAccount((type, object) =>
    events.push({
      id: newId("evt"),
      object: "event",
      type,
      livemode: false,
      data: { object: structuredClone(object) },
    }),
  );

  function execute(request, disturbance) {
    const broken = failure(500, "api_error", "An unknown error occurred.");
    if (disturbance === "error_500") return broken;
    try {
      const body = JSON.stringify(account.execute(request));
      return disturbance === "error_500_after_effect" ? broken : { status: 200, body };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { status: error.status, body: JSON.stringify({ error: error.error }), isValidation: error.isValidation };
    }
  }

  async function answer(request, disturbance) {
    const key = request.method === "POST" ? request.idempotencyKey : undefined;
    const earlier = stored.get(key);
    const entry = { request };
    if (key && !earlier) stored.set(key, entry);
    if (disturbance?.delayMs) await sleep(disturbance.delayMs);
    if (disturbance?.until) await disturbance.until;

    if (earlier) {
      if (!isDeepStrictEqual(earlier.request, request))
        return failure(400, "idempotency_error", `The key '${key}' was first used with other parameters.`);
      if (!earlier.answer)
        return failure(409, "idempotency_error", `Another request is using '${key}'.`, "idempotency_key_in_use");
      return { ...earlier.answer, headers: { "idempotent-replayed": "true", "stripe-should-retry": "false" } };
    }
    entry.answer = execute(request, disturbance);
    if (entry.answer.isValidation) stored.delete(key);
    return entry.answer;
  }

  async function serve(incoming, response) {
    const url = new URL(incoming.url, "http://127.0.0.1");
    const form = await text(incoming).catch(() => undefined);
    if (form === undefined) return;
    const request = {
      method: incoming.method,
      path: url.pathname,
      parameters: Object.fromEntries(new URLSearchParams(form || url.search)),
      idempotencyKey: incoming.headers["idempotency-key"],
    };
    requests.push(request);
    const send = ({ status, body, headers = {} }) =>
      response
        .writeHead(status, { "content-type": "application/json", "request-id": newId("req"), ...headers })
        .end(body);

    const { authorization } = incoming.headers;
    if (authorization !== `Bearer ${secretKey}`)
      return send(failure(401, "invalid_request_error", `Invalid API Key provided: ${authorization}`));
    const disturbance = await disturb?.(request);
    if (disturbance === "drop_request") return response.destroy();
    if (disturbance === "error_503") return send(failure(503, "api_error", "Service unavailable."));
    const result = await answer(request, disturbance);
    return disturbance === "drop_answer" ? response.destroy() : send(result);
  }

  const server = createServer((incoming, response) => {
    const served = serve(incoming, response).finally(() => inFlight.delete(served));
    inFlight.add(served);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** The headers and body with which Stripe would deliver an event. */
  function sign(event, { secret = webhookSecret, at = Date.now() } = {}) {
    const body = JSON.stringify(event, null, 2);
    const timestamp = Math.floor(at / 1000);
    const signature = createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex");
    return {
      headers: { "content-type": "application/json", "stripe-signature": `t=${timestamp},v1=${signature}` },
      body,
    };
  }

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    secretKey,
    publishableKey,
    webhookSecret,
    requests,
    events,
    sign,
    ...account.controls,
    disturb(hook: Disturb | undefined) {
      disturb = hook;
    },
    /** Resolves once every request received so far, delayed or not, has had its effect. */
    idle: () => Promise.all(inFlight),
    /** Idempotency keys are forgotten, and search catches up. */
    passDay() {
      stored.clear();
      account.controls.indexForSearch();
    },
    /** Posts an event to a webhook endpoint, and gives the status. */
    async deliver(url, event, signing = {}) {
      const response = await fetch(url, { method: "POST", ...sign(event, signing) });
      await response.arrayBuffer();
      return response.status;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
