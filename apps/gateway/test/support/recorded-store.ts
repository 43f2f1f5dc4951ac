// Stands where a WooCommerce store would. With a real one in the environment it passes each request on, and can record
// the answers. Without one it replays them, and fails the test for a request that is not the recorded one.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { type Exchange, readRecording, writeRecording } from "./recording.ts";

const { WOOCOMMERCE_URL, WOOCOMMERCE_KEY, WOOCOMMERCE_SECRET, WOOCOMMERCE_RECORD } = process.env;

/** Undefined where answers are replayed. */
export const REAL_STORE = WOOCOMMERCE_URL
  ? { url: WOOCOMMERCE_URL.replace(/\/+$/, ""), key: WOOCOMMERCE_KEY, secret: WOOCOMMERCE_SECRET }
  : undefined;

const CREDENTIALS = REAL_STORE ?? { key: `ck_${"0".repeat(40)}`, secret: `cs_${"0".repeat(40)}` };
/** What a recording calls the store. */
const HOME = "http://store.example";
const KEPT_HEADERS = ["cart-token", "location", "retry-after", "x-wp-total", "x-wp-totalpages"];

/** Bulk that `_fields` cannot keep out. It is dropped from a real store's answers too, so nothing can depend on it. */
const UNREAD = /^(_links|raw_prices|currency_(symbol|prefix|suffix|\w+_separator))$/;

/** What is secret in an answer, or tells of the machine. */
const PRIVATE = [
  [/eyJ[\w-]+\.[\w-]+\.[\w-]+/g, "token"],
  [/"(Nonce|Nonce-Timestamp|Cart-Hash)":("\w*"|\d+)/g, '"$1":""'],
  [/\bwc_order_[a-zA-Z\d]{13}\b/g, "wc_order_key"],
  [/\b(c[ks])_[0-9a-f]{40}/g, "$1_key"],
];

/** What differs in a request from one run to the next: times, and the ids that the gateway makes up. */
const VARYING = [
  [/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z?/g, "TIME"],
  [/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "UUID"],
  [/\b(chk|cart|ord|pay|sandbox)_(?=[\w-]*[A-Z\d])[\w.-]{16,}/g, "$1_ID"],
];

const replacing = (rules, original) =>
  rules.reduce((result, [pattern, replacement]) => result.replaceAll(pattern, replacement), original);

function parsed(body, reviver = undefined) {
  try {
    return JSON.parse(body, reviver);
  } catch {
    return undefined;
  }
}

async function passOn({ method, url, headers: given }, body): Promise<Omit<Exchange, "ask">> {
  const { host: _host, connection: _connection, "content-length": _length, ...headers } = given;
  const response = await fetch(REAL_STORE.url + url, { method, headers, body: body || undefined, redirect: "manual" });
  const kept = [...response.headers].filter(([name]) => KEPT_HEADERS.includes(name));
  const content = await response.text();
  const json = parsed(content, (key, value) => (UNREAD.test(key) ? undefined : value));
  return {
    status: response.status,
    headers: kept.length > 0 ? Object.fromEntries(kept) : undefined,
    ...(json === undefined ? { text: content } : { json }),
  };
}

/** A signature is new each time, so only that there was one is kept. */
function questionOf({ method, url, headers }, body, varying): Pick<Exchange, "ask" | "body"> {
  const { pathname, searchParams } = new URL(url, HOME);
  const isProof = ([name]) => /^(oauth|consumer)_/.test(name);
  const query = [...searchParams].filter((pair) => !isProof(pair)).map((pair) => pair.join("="));
  const proofs = [
    ...(headers.authorization || [...searchParams].some(isProof) ? ["+key"] : []),
    ...(headers["cart-token"] ? ["+cart"] : []),
  ];
  const steady = (part) => replacing([...varying, [REAL_STORE?.url ?? HOME, HOME], ...PRIVATE, ...VARYING], part);
  const ask = [method, [pathname, query.join("&")].filter(Boolean).join("?"), ...proofs].join(" ");
  return { ask: steady(ask), body: body ? (parsed(steady(body)) ?? steady(body)) : undefined };
}

const keyOf = ({ ask, body }) => `${ask} ${JSON.stringify(body) ?? ""}`;

/** Equal requests get their answers in the recorded order. A GET that is asked more often gets its last one again. */
function player(exchanges: Exchange[]) {
  const [left, last, strays] = [[...exchanges], new Map(), []];
  return {
    answer(question) {
      const key = keyOf(question);
      const index = left.findIndex((each) => keyOf(each) === key);
      if (index >= 0) last.set(key, left.splice(index, 1)[0]);
      else if (!key.startsWith("GET") || !last.has(key)) return void strays.push(key);
      return last.get(key);
    },
    differences: () => ({ notRecorded: strays, notSent: left.map(keyOf).filter((key) => !key.startsWith("GET")) }),
  };
}

export interface Passing {
  /** Such as `PUT /wp-json/wc/v3/orders/12?_fields=id +key`. */
  ask: string;
  body?: unknown;
}

/**
 * For one test, whose answers are in `recordings/<name>.jsonl`. `varying` has more pairs of a global pattern and what
 * stands for it in a request. `hook` may act around a request, and loses its answer by returning nothing.
 */
export async function recordedStore(name: string, { varying = [] } = {}) {
  const path = fileURLToPath(new URL(`../recordings/${name}.jsonl`, import.meta.url));
  const test = expect.getState().currentTestName;
  const exchanges = REAL_STORE ? [] : readRecording(path).get(test);
  if (!exchanges) throw new Error(`"${test}" has not been recorded. docs/shops.md says how.`);
  const played = player(exchanges);

  async function record(request, body, question): Promise<Exchange> {
    const exchange = { ...question, ...(await passOn(request, body)) };
    exchanges.push(JSON.parse(replacing(PRIVATE, JSON.stringify(exchange).replaceAll(REAL_STORE.url, HOME))));
    return exchange;
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const question = questionOf(request, body, varying);
    const pass = async () => (REAL_STORE ? record(request, body, question) : played.answer(question));
    const answer = await store.hook(question, pass).catch(() => undefined);
    if (!answer) return response.destroy();
    const type = answer.text === undefined ? "application/json" : "text/html";
    response.writeHead(answer.status, { "content-type": type, ...answer.headers });
    response.end(answer.text ?? JSON.stringify(answer.json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const store = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** What the store takes its own address to be. */
    home: REAL_STORE?.url ?? HOME,
    key: CREDENTIALS.key,
    secret: CREDENTIALS.secret,
    hook: (_request: Passing, pass: () => Promise<Exchange | undefined>) => pass(),
  };

  onTestFinished(({ task }) => {
    server.close().closeAllConnections();
    if (!REAL_STORE) expect(played.differences()).toEqual({ notRecorded: [], notSent: [] });
    else if (WOOCOMMERCE_RECORD && task.result?.state !== "fail")
      writeRecording(path, readRecording(path).set(test, exchanges));
  });
  return store;
}
