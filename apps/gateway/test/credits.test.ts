// Credits and returns: what the platform, the buyer and the books make of them.
import { expect, it } from "vitest";
import { readBook } from "./support/books.ts";
import { connect } from "./support/clients.ts";
import { tillgate } from "./support/command.ts";
import { allSent, listeningMerchant } from "./support/notices.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { BUYER, fullRequest, payment, setUp, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

it("a credit pays back once, with its tax, and changes no quantity", async () => {
  const merchant = await listeningMerchant();
  const { shop, platform } = await setUp("rest", { settings: { email: merchant.settings.email } });
  const webhook_url = platform.host((response) => response.end());
  const { ask } = await connect(shop, "rest", await platform.agent({ webhook_url }));
  const { id } = await ask("create_checkout", { body: fullRequest() });
  const { order } = await ask("complete_checkout", { id, body: payment() });
  const change = (action, body, key) =>
    shop.admin(`/orders/${order.id}/${action}`, body, key && { "idempotency-key": key });

  expect((await change("credit", { amount: 425 })).json.code).toBe("idempotency_key_missing");
  expect((await change("credit", { amount: 4250 }, "all")).json.content).toContain("Refund it instead");
  for (const _ of ["first", "again"]) await change("credit", { amount: 425, reason: "Scratched" }, "one");
  await allSent(shop);
  const told = JSON.parse(platform.requestsTo(webhook_url).at(-1).body);
  expectConforming("order", told);
  expect(told.line_items[0].quantity).toEqual({ original: 1, total: 1, fulfilled: 0 });
  expect(told.adjustments).toMatchObject([{ type: "credit", status: "completed", totals: [{ amount: -425 }] }]);
  expect(await readBook(shop, "refunds")).toMatchObject([{ type: "credit", net: "-3.90", tax: "-0.35", items: "" }]);

  await change("ship", TRACKING);
  await change("return", { reason: "Too small" });
  const { stdout } = await tillgate(["orders", "credit", order.id, "--amount", "1.00", "--url", shop.url], {
    TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
  });
  expect(stdout).toMatch(/credit.*1\.00/);
  expect((await change("refund", { all: true }, "rest")).json.adjustments.at(-1).totals[0].amount).toBe(-3725);
  await allSent(shop);
  const mails = merchant.mailsTo(BUYER.email);
  const about = (subject) => mails.filter((mail) => mail.subject.includes(subject)).map(({ text }) => text);
  expect(about("A credit")).toEqual([expect.stringMatching(/Scratched\s+\$4.25/), expect.stringContaining("$1.00")]);
  expect(about("your return")).toEqual([expect.stringContaining("1 × Desk lamp")]);
});
