// Every released format opens whole: it answers as it did, and carries on with what it had begun.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, vi } from "vitest";
import { fullRequest, line, payment } from "../support/purchase.ts";
import { onEachDatabase, openStored } from "./open.ts";

const CHECKOUTS = "/ucp/v1/checkout-sessions";

describe.each(readdirSync(import.meta.dirname).filter((name) => name.startsWith("format-")))("%s", (name) => {
  const folder = join(import.meta.dirname, name);

  async function expectWhole(data, databaseUrl) {
    const { time, open, interrupted, exchanges } = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));
    const { send, clock, webhooks, charges } = await openStored(folder, data, time, { databaseUrl });
    for (const { request, answer } of exchanges) expect(await send(request), request.path).toMatchObject(answer);

    // Placed, shipped and refunded. From format 3 on, its tracking was then corrected, and its goods came back.
    const adjustmentsTold = ["format-1", "format-2"].includes(name) ? [0, 0, 1] : [0, 0, 1, 1, 2];
    clock.time += 60_000;
    await vi.waitFor(async () => {
      expect((await send({ path: `${CHECKOUTS}/${interrupted}` })).order?.label).toBe("#1002");
      expect(webhooks()).toHaveLength(adjustmentsTold.length + 1);
    }, 20_000);
    const ofFirst = webhooks().filter(({ label }) => label === "#1001");
    expect(ofFirst.map(({ adjustments }) => adjustments.length)).toEqual(adjustmentsTold);

    const last = await send({ path: `${CHECKOUTS}/${open}/complete`, body: payment(), key: "later" });
    expect([last.order.label, charges().length]).toEqual(["#1003", 3]);
    const body = { ...fullRequest(line("lamp"), line("print")), discounts: { codes: ["ONCE"] } };
    const { messages, discounts } = await send({ path: CHECKOUTS, body });
    expect([messages.map(({ code }) => code), discounts.applied ?? []]).toEqual([
      expect.arrayContaining(["out_of_stock"]),
      [],
    ]);
  }

  onEachDatabase("opens", folder, expectWhole);
});
