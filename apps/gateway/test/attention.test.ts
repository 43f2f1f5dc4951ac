// What the gateway cannot finish by itself is put in front of the merchant, while it keeps trying.
import { expect, it, onTestFinished, vi } from "vitest";
import { tillgate } from "./support/command.ts";
import { eventually } from "./support/eventually.ts";
import { gate, setUp } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

/** Longer than any pause between two attempts. */
const PAUSE_MS = 601_000;

const flagsOf = async (shop) => (await shop.admin("/attention")).json.flags;

const command = (shop, ...args) =>
  tillgate(["attention", ...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });

/** Moves the clock on until `check` passes. */
const retryUntil = (shop, check) =>
  vi.waitFor(
    () => {
      shop.advanceClock(PAUSE_MS);
      return check();
    },
    { timeout: 20_000, interval: 300 },
  );

/** A paid checkout that the shop will not mark paid, once it has been flagged. */
async function stalled() {
  const context = await setUp();
  const { shop, create, complete } = context;
  const markPaid = vi.spyOn(shop.parts.shop, "markPaid").mockRejectedValue(new Error("the shop is down"));
  const checkout = await complete(await create());
  expect([checkout.status, await flagsOf(shop)]).toEqual(["complete_in_progress", []]);
  await retryUntil(shop, async () => expect(await flagsOf(shop)).toHaveLength(1));
  return { ...context, markPaid, checkout, flag: (await flagsOf(shop))[0] };
}

it("flags a completion that keeps stalling, and clears the flag when it goes through", async () => {
  const { shop, read, markPaid, checkout, flag } = await stalled();
  expect(flag).toMatchObject({
    type: "completion_stalled",
    checkout_id: checkout.id,
    content: expect.stringMatching(/after "captured".*#1001/),
  });
  expect((await command(shop)).stdout).toContain(`${flag.id}  ${flag.content}`);

  markPaid.mockRestore();
  await retryUntil(shop, async () => expect(await flagsOf(shop)).toEqual([]));
  expect([(await read(checkout)).status, shop.charges()]).toEqual(["completed", [4250]]);
  expect((await command(shop)).stdout).toBe("No flags.\n");
});

it("keeps a dismissed flag off the list, and goes on trying", async () => {
  const { shop, markPaid, flag } = await stalled();
  expect(await command(shop, "dismiss", flag.id)).toMatchObject({ status: 0, stdout: "Dismissed.\n" });
  markPaid.mockClear();
  await retryUntil(shop, () => expect(markPaid).toHaveBeenCalled());
  expect(await flagsOf(shop)).toEqual([]);
  expect(shop.logLines.filter((line) => line.includes("merchant's attention"))).toHaveLength(1);
  expect(await command(shop, "dismiss", flag.id)).toMatchObject({ status: 1, stderr: "tillgate: No such flag.\n" });
});

it("flags refunds that are stuck, lists them a page at a time, and clears them once they are made", async () => {
  const { shop, create, complete } = await setUp();
  const { order } = await complete(await create());
  const refund = vi.spyOn(shop.parts.processors[0], "refund").mockRejectedValue(new Error("no answer"));
  for (const amount of [100, 200])
    await shop.admin(`/orders/${order.id}/refund`, { amount }, { "idempotency-key": `${amount}` });
  await retryUntil(shop, async () => expect(await flagsOf(shop)).toHaveLength(2));

  const first = JSON.parse((await command(shop, "--limit", "1", "--json")).stdout);
  const second = JSON.parse((await command(shop, "--cursor", first.cursor, "--json")).stdout);
  expect([...first.flags, ...second.flags]).toEqual(await flagsOf(shop));
  expect(second.flags).toMatchObject([{ type: "adjustment_stalled", order_id: order.id }]);

  refund.mockRestore();
  await retryUntil(shop, async () => expect(await flagsOf(shop)).toEqual([]));
  expect(Object.values(shop.ledger()[0].refunds).toSorted()).toEqual([100, 200]);
});

it("recovers other checkouts while the step of one hangs", async () => {
  const { shop, create, complete, read } = await setUp();
  const [hung, other] = [await create(), await create()];
  const [arrived, answer] = [gate(), gate()];
  onTestFinished(answer.open);
  const { markPaid } = shop.parts.shop;
  const lost = new Error("the answer was lost");
  vi.spyOn(shop.parts.shop, "markPaid")
    .mockRejectedValueOnce(lost)
    .mockImplementationOnce(async (...args) => {
      arrived.open();
      await answer.opened;
      return markPaid(...args);
    })
    .mockRejectedValueOnce(lost);

  await complete(hung);
  await arrived.opened;
  expect((await complete(other)).status).toBe("complete_in_progress");
  await eventually(async () => expect((await read(other)).status).toBe("completed"));
  expect((await read(hung)).status).toBe("complete_in_progress");
  answer.open();
  await eventually(async () => expect((await read(hung)).status).toBe("completed"));
});
