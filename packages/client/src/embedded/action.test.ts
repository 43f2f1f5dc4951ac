import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { actionHost, paymentActions } from "./action.ts";

const version = "2026-08-25";
const CHALLENGE = "dev.ucp.common.payment.three_ds_challenge";
const CARD = { id: "card", handler_id: "pay", type: "card" };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start({ type = CHALLENGE, url = "https://pay.example/a", id = crypto.randomUUID(), ...members } = {}) {
  const checkout = {
    id: "chk",
    ucp: {
      capabilities: { "dev.ucp.common.payment.authentication": [{ version }] },
      payment_handlers: { "com.example.pay": [{ id: "pay" }] },
    },
    payment: { instruments: [CARD] },
    actions: { [type]: [{ id, config: { payment_instrument_id: "card", url } }] },
    ...members,
  };
  const link = { send: vi.fn(), tearDown: vi.fn() };
  const allowedOrigins = ({ name }) => (name === "com.example.pay" ? ["https://pay.example"] : []);
  const session = actionHost({ checkout, action: paymentActions(checkout)[0], allowedOrigins }, link);
  const say = (method, params = {}, callId = undefined) =>
    session.receive(JSON.stringify({ jsonrpc: "2.0", id: callId, method, params: { id, ...params } }));
  return { ...link, session, id, say, ready: (params) => say("action.ready", { version, ...params }, 1) };
}

it("hears an ending only after the handshake, only for its own action, and only once", async () => {
  const { session, id, say, ready, send, tearDown } = start();
  say("action.done");
  ready();
  say("action.done", { id: "another" });
  expect([send.mock.calls[0][0], tearDown.mock.calls]).toEqual([{ jsonrpc: "2.0", id: 1, result: {} }, []]);
  const messages = [{ type: "error", code: "unheard_of", content: "No." }];
  say("action.error", { error: { messages: [...messages, null] } });
  say("action.done");
  expect([await session.ended, tearDown.mock.calls.length]).toEqual([{ status: "error", messages }, 1]);
  expect(() => start({ id })).toThrow("has been used");
});

it.each([{ id: "another" }, { version: "2026-04-08" }])("refuses a handshake with %o", async (params) => {
  const { session, ready, send } = start();
  ready(params);
  expect([send.mock.calls[0][0].result.ucp.status, (await session.ended).status]).toEqual(["error", "error"]);
});

it.each([
  [{ url: "https://pay.example.net/a" }, "not allowed"],
  [{ url: "http://pay.example/a" }, "https"],
  [{ url: "https://user@pay.example/a" }, "user name"],
  [{ payment: { instruments: [CARD, CARD] } }, "one instrument"],
  [{ payment: { instruments: [{ ...CARD, handler_id: "other" }] } }, "one payment handler"],
  [{ ucp: {} }, "does not list"],
])("declines %j", (members, reason) => {
  expect(() => start(members)).toThrow(reason);
});

it("ends a page that does not load, or does not finish, or outlasts its checkout", async () => {
  const hidden = start({ type: "dev.ucp.common.payment.device_data_collection" });
  const [silent, expiring, slow] = [
    start(),
    start({ expires_at: new Date(Date.now() + 60_000).toISOString() }),
    start(),
  ];
  for (const { ready } of [hidden, expiring, slow]) ready();
  const all = [hidden, silent, expiring, slow];
  for (const [index, ms] of [15_000, 15_000, 30_000, 540_000].entries()) {
    vi.advanceTimersByTime(ms);
    expect(all.filter(({ tearDown }) => tearDown.mock.calls.length > 0)).toEqual(all.slice(0, index + 1));
  }
  expect([hidden.session.isVisible, slow.session.isVisible]).toEqual([false, true]);
  expect((await slow.session.ended).messages).toMatchObject([{ code: "timeout_error" }]);
});
