// A completion that any format has stored, at any recovery point, is seen through.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, vi } from "vitest";
import { inspect } from "../support/database.ts";
import { ADDRESS, payment, problems } from "../support/purchase.ts";
import { onEachDatabase, openStored } from "./open.ts";

const CHECKOUTS = "/ucp/v1/checkout-sessions";
/** The processor has no authorization for these, and the credential was lost with the process. */
const UNPAID = ["claimed", "quoted", "undoing"];
const PAID = ["reserved", "authorized", "placed", "captured", "paid"];

describe.each(readdirSync(import.meta.dirname).filter((name) => name.startsWith("format-")))("%s", (name) => {
  const format = join(import.meta.dirname, name);
  const folder = join(format, "completions");

  async function expectFinished(data, databaseUrl) {
    const { time, checkouts, refunding } = JSON.parse(readFileSync(join(folder, "written.json"), "utf8"));
    const reached = inspect(data, databaseUrl)
      .query("select id, body from checkouts")
      .map(({ id, body }) => [id, JSON.parse(body).completion?.reached]);
    for (const point of [...PAID, "claimed", "quoted"]) expect(reached).toContainEqual([checkouts[point], point]);

    const { send, clock, webhooks, ledger, query } = await openStored(format, data, time, { databaseUrl });
    const read = (point) => send({ path: `${CHECKOUTS}/${checkouts[point]}` });
    const statuses = (points) => Promise.all(points.map(async (point) => (await read(point)).status));
    expect(new Set(await statuses([...PAID, ...UNPAID]))).toEqual(new Set(["complete_in_progress"]));
    clock.time += 60_000;
    await vi.waitFor(async () => {
      expect(await statuses(PAID)).toEqual(PAID.map(() => "completed"));
      expect(await statuses(UNPAID)).toEqual(UNPAID.map(() => "ready_for_complete"));
      const { adjustments } = await send({ path: `/ucp/v1/orders/${refunding}` });
      expect(adjustments.map(({ status }) => status)).toEqual(["completed"]);
    }, 20_000);

    for (const point of UNPAID) {
      expect(problems(await read(point))).toEqual(["payment_failed $.payment.instruments[0]"]);
      const again = await send({ path: `${CHECKOUTS}/${checkouts[point]}/complete`, body: payment(), key: point });
      expect(again.status).toBe("completed");
    }
    for (const point of PAID) {
      const { order } = await read(point);
      const refunded = await send({ path: `/admin/orders/${order.id}/refund`, body: { amount: 100 }, key: point });
      expect(refunded).toMatchObject({
        adjustments: [{ status: "completed" }],
        payments: [{ handler_id: "sandbox", amount: 4250, currency: "USD" }],
        fulfillment: { expectations: [{ destination: ADDRESS }] },
      });
    }

    const money = ledger().map(({ state, amount, refunds = {} }) => `${state} ${amount} ${Object.values(refunds)}`);
    const times = (count, entry) => Array(count).fill(entry);
    expect(money.sort()).toEqual([
      "captured 1650 500",
      ...times(3, "captured 4250 "),
      ...times(5, "captured 4250 100"),
      ...times(3, "voided 4250 "),
    ]);
    expect(query("select on_hand, held from shop_stock where item_id = 'lamp'")).toEqual([{ on_hand: 2, held: 0 }]);
    const sold = query("select body, receipt from shop_orders").map(({ body, receipt }) => {
      const { total, groups } = JSON.parse(body);
      return [total === JSON.parse(receipt)[0].amount, groups[0].destination.postal_code];
    });
    expect(sold).toEqual(times(9, [true, ADDRESS.postal_code]));
    const { sales } = await send({ path: "/admin/overview" });
    expect(new Set(sales.map(({ currency }) => currency))).toEqual(new Set(["USD"]));
    const total = (figure) => sales.reduce((sum, row) => sum + row[figure], 0);
    expect(["orders", "revenue", "refunded"].map(total)).toEqual([9, 8 * 4250 + 1650, 1000]);
    await vi.waitFor(() => expect(webhooks()).toHaveLength(9 + 6), 20_000);
  }

  onEachDatabase("finishes", folder, expectFinished);
});
