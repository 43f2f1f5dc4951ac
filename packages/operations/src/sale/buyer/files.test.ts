import { setMaxListeners } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { secretOfFile } from "../order/downloads.ts";
import { fileSender } from "./files.ts";

const FILE = { lineId: "li", name: "Font", source: "a" };
const BUDGET = { spend: async () => {} };

/** An order's id is its total. Its file never ends. */
function startSender() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const orderOf = (id) => ({
    id,
    secret: "secret",
    createdAt: 0,
    quote: { total: Number(id), lines: [{ id: "li", itemId: "font", quantity: 1 }] },
    files: [FILE],
    events: [],
    adjustments: [],
  });
  const signals = [];
  async function* endless() {
    for (;;) yield new Uint8Array(1);
  }
  async function open(_, signal) {
    signals.push(signal);
    return { fileName: "Font.zip", body: endless() };
  }
  const runtime = {
    now: () => 0,
    store: { get: async (_, id) => orderOf(id) },
    budgets: { downloads_per_hour: BUDGET, downloads_per_link: BUDGET },
    shop: { downloads: { filesOf: async () => new Map(), open } },
  };
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const send = fileSender(runtime, { countCall: async () => {} }, closing.signal);
  async function begin(address = "192.0.2.1", total = "100") {
    const exchange = { method: "GET", address, signal: new AbortController().signal };
    return (await send(exchange, total, secretOfFile(orderOf(total), FILE))).body.getReader();
  }
  return { begin, signals, closing };
}

it("cuts off a reader who has stopped for a minute, and a slow one after six hours", async () => {
  const { begin, signals } = startSender();
  const [stopped, slow] = [await begin(), await begin()];
  for (let seconds = 0; seconds < 6 * 3600; seconds += 50) {
    await slow.read();
    expect(signals[0].aborted).toBe(seconds > 60);
    vi.advanceTimersByTime(50_000);
  }
  for (const reader of [stopped, slow]) await expect(reader.read()).rejects.toBeDefined();
  expect(vi.getTimerCount()).toBe(0);
});

it("keeps places for paid orders when free ones have taken theirs, and ends all at shutdown", async () => {
  const { begin, signals, closing } = startSender();
  for (const total of ["0", "100"]) {
    for (let host = 0; host < 64; host++) await begin(`192.0.2.${host}`, total);
    await expect(begin("192.0.2.200", total)).rejects.toMatchObject({ code: "rate_limited" });
  }
  closing.abort();
  expect([signals.every(({ aborted }) => aborted), vi.getTimerCount()]).toEqual([true, 0]);
});
