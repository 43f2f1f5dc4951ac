import { describe, expect, onTestFinished, test, vi } from "vitest";
import { canEmbed, cartHost, checkoutHost, EmbeddedError } from "./index.ts";

const [AUGUST, APRIL, JANUARY] = ["2026-08-25", "2026-04-08", "2026-01-23"];
const ALL = ["payment.instruments_change", "payment.credential", "fulfillment.address_change", "window.open"];
const PAGE = "https://shop.example/checkout/1";
const CARD = { id: "card", handler_id: "sandbox", type: "card" };
const PAYING = { ...CARD, credential: { type: "token", token: "secret" } };
const ADDRESS = { street_address: "1 Test Street" };
const SUCCESS = { version: AUGUST, status: "success" };
const HANDLERS = {
  changeInstrument: () => PAYING,
  provideCredential: () => PAYING,
  changeAddress: () => ADDRESS,
  openWindow: () => {},
};

const resource = ({ version = AUGUST, config = { delegate: ALL }, ...members } = {}) => ({
  id: "1",
  continue_url: PAGE,
  line_items: [{ id: "line" }],
  ucp: { version, services: { "dev.ucp.shopping": [{ version, transport: "embedded", config }] } },
  ...members,
});
const checkout = resource();
const codeOf = (reply) => reply.error?.code ?? reply.result.messages?.[0].code;

/** A business's page. A real channel stands for the windows, so every message is cloned and every port transferred. */
function start(options = {}, host = checkoutHost, prefix = "ec") {
  const { port1: hostWindow, port2: pageWindow } = new MessageChannel();
  const link = {
    send: (...sent) => hostWindow.postMessage(...sent),
    isUserActive: vi.fn(() => true),
    tearDown: vi.fn(),
  };
  const session = host({ checkout, upgrade: true, ...options }, link);
  hostWindow.on("message", (message) => session.receive(message));
  onTestFinished(() => {
    session.close();
    hostWindow.close();
  });
  const replies = [];
  const waiting = new Map();
  const hear = (port) =>
    port.on("message", (reply) => {
      replies.push(reply);
      waiting.get(reply.id)?.(reply);
    });
  const page = {
    window: hear(pageWindow),
    channel: pageWindow,
    replies,
    send: (id, message, over = page.channel) =>
      new Promise((resolve) => {
        waiting.set(id, resolve);
        over.postMessage(message);
      }),
    ask(name, params = { checkout }, over = page.channel) {
      const id = waiting.size;
      return page.send(id, { jsonrpc: "2.0", id, method: `${prefix}.${name}`, params }, over);
    },
    tell: (name, params, over = page.channel) =>
      over.postMessage({ jsonrpc: "2.0", method: `${prefix}.${name}`, params }),
    async load(params = { delegate: ALL }) {
      page.channel = pageWindow;
      const reply = await page.ask("ready", params);
      if (!reply.result?.upgrade) return reply;
      page.channel = hear(reply.result.upgrade.port);
      return page.ask("ready", params);
    },
  };
  return { session, page, link };
}

async function open(options) {
  const started = start({ ...HANDLERS, ...options });
  await started.page.load();
  return started;
}

describe("starting", () => {
  test.each([
    [PAGE, true],
    ["http://127.0.0.1:8787/c", true],
    ["http://localhost/c", true],
    ["http://[::1]/c", true],
    ["http://shop.example/c", false],
    ["http://127.0.0.1.shop.example/c", false],
    ["https://name:word@shop.example/c", false],
    ["javascript:void 0", false],
    ["/c", false],
    [undefined, false],
  ])("a continue_url of %s can be embedded: %s", (continue_url, expected) => {
    expect(canEmbed(resource({ continue_url }))).toBe(expected);
    if (!expected) expect(() => checkoutHost({ checkout: resource({ continue_url }) }, {})).toThrow(/continue_url/);
  });

  test("a checkout without the binding is not embedded", () => {
    const plain = resource({ ucp: { version: AUGUST } });
    expect(canEmbed(plain)).toBe(false);
    expect(() => checkoutHost({ checkout: plain }, {})).toThrow(/does not offer/);
  });

  test("the URL keeps the business's query, and asks for what is both handled and allowed", () => {
    const config = { delegate: ["payment.credential", "window.open"], color_scheme: ["dark"] };
    const given = resource({ config, continue_url: `${PAGE}?key=a%20b~&ec_delegate=x#top` });
    const { session } = start({
      ...HANDLERS,
      openWindow: undefined,
      checkout: given,
      token: "a&b",
      colorScheme: "dark",
    });
    expect(session.url).toBe(
      `${PAGE}?key=a%20b~&ec_version=${AUGUST}&ec_auth=a%26b&ec_color_scheme=dark&ec_delegate=payment.credential#top`,
    );
    expect(start({ checkout: resource({ config }), colorScheme: "light" }).session.url).toBe(
      `${PAGE}?ec_version=${AUGUST}`,
    );
  });
});

describe("the handshake", () => {
  test("the credential and the instruments travel only over the port, and no card's token with them", async () => {
    const instruments = [{ ...PAYING, selected: true }];
    const { page, session } = start({ ...HANDLERS, instruments, auth: async (type) => `a ${type}` });
    const { result } = await page.load({ delegate: [ALL[0], "com.example.other"], auth: { type: "jwt" } });
    expect(Object.keys(page.replies[0].result)).toEqual(["ucp", "upgrade"]);
    const payment = { instruments: [{ ...CARD, selected: true }], selected_instrument_id: "card" };
    expect(result).toEqual({ ucp: SUCCESS, credential: "a jwt", checkout: { payment } });
    expect(session.delegated).toEqual([ALL[0]]);
    expect((await page.ask("auth", { type: "oauth" })).result).toEqual({ ucp: SUCCESS, credential: "a oauth" });
  });

  test("without an upgrade it is one exchange, and instruments need their delegation", async () => {
    const { page } = start({ ...HANDLERS, upgrade: false, instruments: [CARD] });
    await page.load({ delegate: ["window.open"] });
    expect(page.replies).toEqual([{ jsonrpc: "2.0", id: 0, result: { ucp: SUCCESS } }]);
  });

  test("a credential that the host lacks ends the session in the handshake, but not later", async () => {
    const { page, session, link } = await open();
    expect(codeOf(await page.ask("auth", { type: "oauth" }))).toBe("not_supported_error");
    expect(link.tearDown).not.toHaveBeenCalled();
    expect(codeOf(await page.load({ delegate: [], auth: { type: "oauth" } }))).toBe("not_supported_error");
    expect(await session.ended).toMatchObject({ status: "error", continue_url: PAGE });
    expect(link.tearDown).toHaveBeenCalledOnce();
  });

  test("requests are out of order before it and off its channel, and so is a second one on the port", async () => {
    const { page, session } = start(HANDLERS);
    expect(codeOf(await page.ask("payment.credential_request"))).toBe("invalid_state_error");
    await page.load();
    page.tell("complete", { checkout }, page.window);
    expect(codeOf(await page.ask("payment.credential_request", { checkout }, page.window))).toBe("invalid_state_error");
    expect(codeOf(await page.ask("ready", { delegate: [] }))).toBe("invalid_state_error");
    expect(await session.ended).toMatchObject({ status: "error", messages: [{ severity: "unrecoverable" }] });
  });

  test.each([true, false])("a reload drops the answer that was under way (upgrade: %s)", async (upgrade) => {
    let pending: { signal: AbortSignal; resolve(value: unknown): void } | undefined;
    const provideCredential = (_, { signal }) => new Promise((resolve) => (pending = { signal, resolve }));
    const { page } = await open({ upgrade, provideCredential });
    page.ask("payment.credential_request");
    expect(codeOf(await page.ask("payment.credential_request"))).toBe("not_allowed_error");
    await page.load();
    expect(pending.signal.aborted).toBe(true);
    pending.resolve(PAYING);
    expect((await page.ask("fulfillment.address_change_request")).result.ucp).toEqual(SUCCESS);
    expect(JSON.stringify(page.replies)).not.toContain("secret");
  });

  test.each([
    [0, "timeout_error"],
    [1, "timeout_error"],
    [2, undefined],
  ])("after %i of its two steps, waiting ends in %s", async (steps, code) => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const { page, session } = start();
    if (steps === 1) await page.ask("ready", { delegate: [] });
    if (steps === 2) await page.load();
    vi.advanceTimersByTime(30_000);
    session.close();
    expect((await session.ended).messages?.[0].code).toBe(code);
  });
});

describe("delegations", () => {
  test("an instrument comes back selected, with its credential only when that was asked for", async () => {
    const { page } = await open();
    const changed = await page.ask("payment.instruments_change_request");
    expect(changed.result.checkout.payment.instruments).toEqual([{ ...CARD, selected: true }]);
    expect((await page.ask("payment.credential_request")).result).toEqual({
      ucp: SUCCESS,
      checkout: { payment: { instruments: [{ ...PAYING, selected: true }] } },
    });
  });

  test("a list of instruments is passed on, also from behind a proxy", async () => {
    const list = [CARD, { ...CARD, id: "other", selected: true, display: new Proxy({ brand: "visa" }, {}) }];
    const { page } = await open({ changeInstrument: () => list });
    const { result } = await page.ask("payment.instruments_change_request");
    expect(result.checkout.payment).toEqual({ instruments: list, selected_instrument_id: "other" });
  });

  test.each([
    [AUGUST, { type: "shipping_address" }],
    [APRIL, {}],
  ])("in %s an address replaces only the shipping destinations", async (version, typed) => {
    const { page } = await open({ checkout: resource({ version }), changeAddress: () => ({ ...ADDRESS, id: "home" }) });
    const pickup = { id: "p", type: "pickup", destinations: [{ id: "store" }] };
    const shipping = { id: "s", type: "shipping", groups: [{ id: "g" }], destinations: [{ id: "old" }] };
    const current = resource({ fulfillment: { methods: [pickup, shipping] } });
    const { result } = await page.ask("fulfillment.address_change_request", { checkout: current });
    expect(result.checkout.fulfillment.methods).toStrictEqual([
      pickup,
      { ...shipping, selected_destination_id: "home", destinations: [{ ...ADDRESS, id: "home", ...typed }] },
    ]);
  });

  test("a first address gets a method and an id", async () => {
    const { page } = await open();
    const [method] = (await page.ask("fulfillment.address_change_request")).result.checkout.fulfillment.methods;
    expect(method).toMatchObject({
      type: "shipping",
      line_item_ids: ["line"],
      selected_destination_id: expect.any(String),
    });
    expect(method.destinations).toMatchObject([{ ...ADDRESS, id: method.selected_destination_id }]);
  });

  test("the buyer is not asked to pay without a gesture, an agreement, or an open checkout", async () => {
    const provideCredential = vi.fn(() => PAYING);
    const { page, link } = await open({ provideCredential });
    link.isUserActive.mockReturnValueOnce(false);
    expect(codeOf(await page.ask("payment.credential_request"))).toBe("not_allowed_error");
    await page.load({ delegate: [] });
    expect(codeOf(await page.ask("payment.credential_request"))).toBe("not_supported_error");
    await page.load();
    page.tell("complete", { checkout });
    expect(codeOf(await page.ask("payment.credential_request"))).toBe("invalid_state_error");
    const forbidden = await open({ provideCredential, checkout: resource({ config: {} }) });
    expect(codeOf(await forbidden.page.ask("payment.credential_request"))).toBe("not_supported_error");
    expect(provideCredential).not.toHaveBeenCalled();
  });

  test.each([
    ["abort_error", () => undefined, 0],
    ["abort_error", () => Promise.reject(new DOMException("private", "AbortError")), 0],
    ["timeout_error", () => Promise.reject(new EmbeddedError("timeout_error", "Slow.")), 0],
    ["unknown_error", () => Promise.reject(new Error("private")), 1],
  ])("a handler that gives nothing is answered with %s", async (code, changeAddress, reports) => {
    const onError = vi.fn();
    const { page } = await open({ changeAddress, onError });
    expect((await page.ask("fulfillment.address_change_request")).result).toEqual({
      ucp: { version: AUGUST, status: "error" },
      messages: [{ type: "error", code, content: expect.not.stringContaining("private"), severity: "recoverable" }],
    });
    expect(onError).toHaveBeenCalledTimes(reports);
  });

  test("only https links that the host accepts are opened", async () => {
    const openWindow = vi.fn((url) => url.hostname === "shop.example");
    const { page } = await open({ openWindow });
    expect((await page.ask("window.open_request", { url: PAGE })).result).toEqual({ ucp: SUCCESS });
    for (const url of ["https://other.example", "http://shop.example", "http://127.0.0.1/", "javascript:void 0"]) {
      expect(codeOf(await page.ask("window.open_request", { url }))).toBe("window_open_rejected_error");
    }
    expect(openWindow).toHaveBeenCalledTimes(2);
  });

  test("a page on loopback may have links on loopback opened, and no other over http", async () => {
    const local = resource({ continue_url: "http://127.0.0.1:8787/checkout/1" });
    const { page } = await open({ checkout: local, openWindow: () => {} });
    const codeFor = async (url) => codeOf(await page.ask("window.open_request", { url }));
    expect(await codeFor("http://127.0.0.1:8787/order/1")).toBeUndefined();
    expect(await codeFor("http://shop.example")).toBe("window_open_rejected_error");
  });

  test("a page that reloads is offered the instrument that was chosen", async () => {
    const other = { ...CARD, id: "other" };
    const { page } = await open({ ...HANDLERS, instruments: [{ ...CARD, selected: true }, other] });
    page.tell("payment.change", { checkout: resource({ payment: { instruments: [{ ...other, selected: true }] } }) });
    await page.ask("window.open_request", { url: PAGE });
    expect((await page.load()).result.checkout.payment.selected_instrument_id).toBe("other");
  });

  test("at first the host's own selection stands, and without one the checkout's", async () => {
    const other = { ...CARD, id: "other" };
    const checkout = resource({ payment: { instruments: [{ ...other, selected: true }] } });
    async function selectedAmong(...instruments) {
      const { page } = start({ ...HANDLERS, checkout, instruments });
      return (await page.load()).result.checkout.payment.selected_instrument_id;
    }
    expect(await selectedAmong({ ...CARD, selected: true }, other)).toBe(CARD.id);
    expect(await selectedAmong({ ...CARD, selected: false }, other)).toBe("other");
  });

  test("2026-01-23 has no envelope, and fails with a JSON-RPC error", async () => {
    const { page } = start({ checkout: resource({ version: JANUARY }), changeAddress: () => undefined });
    expect((await page.load()).result).toEqual({});
    expect(await page.ask("fulfillment.address_change_request")).toEqual({
      jsonrpc: "2.0",
      id: 2,
      error: { code: "abort_error", message: "The buyer canceled." },
    });
  });
});

describe("messages", () => {
  test("bad ones get JSON-RPC's codes, and the session goes on", async () => {
    const { page, link } = await open();
    const malformed = { checkout: resource({ fulfillment: { methods: [null] } }) };
    expect(codeOf(await page.ask("gift.wrap_request"))).toBe(-32601);
    expect(codeOf(await page.ask("payment.credential_request", {}))).toBe(-32602);
    expect(codeOf(await page.ask("fulfillment.address_change_request", malformed))).toBe(-32602);
    expect(codeOf(await page.ask("window.open_request", { url: "terms" }))).toBe(-32602);
    expect(codeOf(await page.ask("auth", { type: 1 }))).toBe(-32602);
    expect(codeOf(await page.ask("ready", {}))).toBe(-32602);
    expect(codeOf(await page.send("a", { jsonrpc: "2.0", id: "a" }))).toBe(-32600);
    expect(codeOf(await page.send(null, "{"))).toBe(-32700);
    expect(link.tearDown).not.toHaveBeenCalled();
  });

  test("notifications reach their listeners unanswered, and a completed page stays until it is closed", async () => {
    const onError = vi.fn();
    const { page, session, link } = await open({ onError });
    const heard = [];
    session.on("start", () => JSON.parse("{"));
    session.on("buyer.change", () => heard.push("removed"))();
    for (const event of ["start", "totals.change", "change", "complete"]) {
      session.on(event, (shown, name) => heard.push(`${event}: ${name} ${shown.id}`));
    }
    for (const name of ["start", "buyer.change", "totals.change", "unknown"]) page.tell(name, { checkout });
    page.tell("complete", {});
    const completed = resource({ order: { id: "order" } });
    page.tell("complete", { checkout: completed });

    expect(await session.ended).toEqual({ status: "completed", resource: completed });
    expect(heard).toEqual([
      "start: start 1",
      "change: buyer.change 1",
      "totals.change: totals.change 1",
      "change: totals.change 1",
      "complete: complete 1",
    ]);
    expect(onError).toHaveBeenCalledOnce();
    expect((await page.ask("window.open_request", { url: PAGE })).result).toEqual({ ucp: SUCCESS });
    expect(page.replies).toHaveLength(3);
    expect(link.tearDown).not.toHaveBeenCalled();
    session.close();
    expect(link.tearDown).toHaveBeenCalledOnce();
  });

  const messages = [{ type: "error", code: "expired", content: "It has expired.", severity: "unrecoverable" }];
  test.each([
    [{ error: { messages, continue_url: PAGE } }, { messages, continue_url: PAGE }],
    [
      { messages, continue_url: PAGE },
      { messages, continue_url: PAGE },
    ],
    [{ error: { messages: [null], continue_url: "javascript:void 0" } }, { messages: [] }],
  ])("a session error tears the page down (%#)", async (params, expected) => {
    const { page, session, link } = start();
    page.tell("error", params);
    expect(await session.ended).toEqual({ status: "error", ...expected });
    expect(link.tearDown).toHaveBeenCalledOnce();
  });

  test("a cart has its own names, and a native page sends JSON", async () => {
    const cart = resource();
    const { page, session } = start({ cart, token: "t", upgrade: undefined }, cartHost, "ep.cart");
    expect(session.url).toBe(`${PAGE}?ep_version=${AUGUST}&ep_auth=t`);
    const ready = (method) =>
      page.send("r", JSON.stringify({ jsonrpc: "2.0", id: "r", method, params: { delegate: [] } }));
    expect(codeOf(await ready("ec.ready"))).toBe(-32601);
    expect((await ready("ep.cart.ready")).result).toEqual({ ucp: SUCCESS });
    page.tell("complete", { cart });
    expect(await session.ended).toEqual({ status: "completed", resource: cart });
  });
});
