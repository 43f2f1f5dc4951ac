import { setMaxListeners } from "node:events";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { Downloads } from "./downloads.ts";

function setUp() {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  onTestFinished(() => closing.abort());
  const downloads = new Downloads({ closing: closing.signal, log: { warn() {} } }, "feed");
  const made = { count: 0, atOnce: 0, mostAtOnce: 0 };
  async function* chunks(length) {
    for (let number = 0; number < length; number++) {
      made.count++;
      made.mostAtOnce = Math.max(made.mostAtOnce, ++made.atOnce);
      await Promise.resolve();
      made.atOnce--;
      yield number % 2 ? "x" : "";
    }
  }
  const open = (name, { isRegistered = false, length = 1000, signal = new AbortController().signal } = {}) =>
    downloads.open({ name, isRegistered }, chunks(length), { signal, requestId: "1" });
  return { open, made, closing };
}

const several = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test("makes one chunk at a time for all strangers, and frees a place when its feed ends", async () => {
  const { open, made } = setUp();
  const readAll = () => several(4, async () => text(await open("a", { length: 6 })));
  expect([...(await readAll()), ...(await readAll())]).toEqual(Array(8).fill("xxx"));
  expect(made.mostAtOnce).toBe(1);
});

test("keeps few feeds open for a reader and for all strangers, and room for a registered platform", async () => {
  const { open } = setUp();
  const gone = new AbortController();
  const [first] = await several(4, (index) => open("a", index === 1 ? { signal: gone.signal } : {}));
  await expect(open("a")).rejects.toMatchObject({ code: "rate_limited" });
  await several(28, (index) => open(String(index)));
  await expect(open("b")).rejects.toMatchObject({ code: "rate_limited" });
  await open("google", { isRegistered: true });
  await first.cancel();
  gone.abort();
  expect(await several(2, () => open("b"))).toHaveLength(2);
});

test("makes nothing more for a reader who does not read, and then breaks off", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { open, made } = setUp();
  const stream = await open("a");
  vi.advanceTimersByTime(30_000);
  expect(made.count).toBe(2);
  await expect(text(stream)).rejects.toThrow("cut off");
});

test("breaks off when the gateway stops", async () => {
  const { open, closing } = setUp();
  const reading = text(await open("a"));
  closing.abort();
  await expect(reading).rejects.toThrow("cut off");
});
