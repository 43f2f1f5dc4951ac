// The merchant's own gift cards: their processor, the bounds on guessing, the admin API and the command.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { paymentsContract } from "../../../packages/contracts/src/index.ts";
import { connect } from "./support/clients.ts";
import { tillgate } from "./support/command.ts";
import { cardNow, gift, issue, paying, WITH_GIFT_CARDS } from "./support/gift-cards.ts";
import { fullRequest, setUp } from "./support/purchase.ts";
import { ADMIN_TOKEN, startShop } from "./support/shop.ts";

const WRONG = { code: "AAAA-AAAA-AAAA-AAAA-AAAA" };

function detailsOf(card) {
  const { credential, ...instrument } = gift(card);
  return { instrument, credential };
}

it("keeps the payments contract, and stays exact when calls cross or their answers are lost", async () => {
  const shop = await startShop(WITH_GIFT_CARDS);
  const processor = shop.parts.processors.at(-1);
  const rich = await issue(shop, 1_000_000);
  const fixture = { processor, currency: "USD", approved: () => detailsOf(rich), declined: () => detailsOf(WRONG) };
  for (const { run } of paymentsContract) await run(fixture);

  const card = await issue(shop, 1000);
  const payment = (amount) => ({ key: randomUUID(), amount, currency: "USD", ...detailsOf(card) });
  for (const crossing of [payment(300), payment(300)])
    await Promise.all([processor.authorize(crossing), processor.void(crossing), processor.authorize(crossing)]);
  expect(await cardNow(shop, card)).toMatchObject({ balance: 1000, held: 0 });

  const rivals = Array.from({ length: 6 }, () => payment(300));
  const answers = await Promise.all(rivals.map((rival) => processor.authorize(rival)));
  const [first, second, third, more] = rivals.filter((_, index) => answers[index].outcome === "authorized");
  expect([more, await cardNow(shop, card)]).toMatchObject([undefined, { balance: 100, held: 900 }]);

  const { store } = shop.parts;
  const commit = store.commit.bind(store);
  async function twiceWithFirstAnswerLost(call) {
    const spy = vi.spyOn(store, "commit").mockImplementation(async (writes) => {
      await commit(writes);
      if (writes[0]?.record.id.startsWith("gift-card-payment")) throw new Error("lost");
    });
    await expect(call()).rejects.toThrow("lost");
    spy.mockRestore();
    await call();
  }
  await twiceWithFirstAnswerLost(() => processor.capture(first));
  await twiceWithFirstAnswerLost(() => processor.refund({ ...first, refundKey: "part", amount: 120 }));
  await twiceWithFirstAnswerLost(() => processor.void(second));
  await shop.admin(`/gift-cards/${card.id}/disable`, {});
  expect((await processor.capture(third)).outcome).toBe("declined");
  await processor.void(third);
  expect(await cardNow(shop, card)).toMatchObject({ balance: 820, held: 0 });
});

it("bounds wrong codes for a checkout, a caller and a registered platform, and then tells nothing", async () => {
  const { shop, platform, agent, create } = await setUp("rest", { settings: WITH_GIFT_CARDS });
  const partner = await platform.agent();
  const budgets = { wrong_gift_cards_per_checkout: 3, wrong_gift_cards_per_hour: 5, wrong_gift_cards_per_platform: 2 };
  const more = `budgets: ${JSON.stringify(budgets)}\nplatforms: [{ profile: "${partner.url}" }]\n`;
  await shop.restart({ "tillgate.yaml": readFileSync(join(shop.folder, "tillgate.yaml"), "utf8") + more });
  const right = await issue(shop, 100);
  const offer = async (who, { id }, card) =>
    (await connect(shop, "rest", who)).call("complete_checkout", { id, body: paying(gift(card)) });
  const guessAtOnce = async (who, checkout, times) =>
    (await Promise.all(Array.from({ length: times }, () => offer(who, checkout, WRONG)))).filter(({ body }) => body)
      .length;
  const preview = async ({ continue_url }, card) => {
    const response = await fetch(`${continue_url}/balance`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(paying(gift(card))),
    });
    return { status: response.status, ...(await response.json()) };
  };
  async function expectSilence(who, checkout) {
    const [toRight, toWrong] = [await offer(who, checkout, right), await offer(who, checkout, WRONG)];
    expect([toRight.status, toWrong.status, toRight.fault.content]).toEqual([429, 429, toWrong.fault.content]);
    return toRight.fault.content;
  }

  const [one, two] = [await create(), await create()];
  for (let times = 0; times < 4; times++)
    expect((await preview(one, right)).gift_cards).toEqual([
      { last_digits: right.last_digits, balance: 100, amount: 100 },
    ]);
  expect(await preview({ continue_url: `${one.continue_url}x` }, right)).toMatchObject({ status: 404 });
  expect(await guessAtOnce(agent, one, 6)).toBe(3);
  expect(await expectSilence(agent, one)).toContain("for one checkout");
  expect((await preview(two, WRONG)).gift_cards).toEqual([{ problem: expect.stringContaining("No gift card") }]);
  expect(await guessAtOnce(agent, two, 3)).toBe(1);
  expect(await expectSilence(agent, two)).toContain("5 wrong gift card codes an hour");
  expect(await preview(two, right)).toMatchObject({ status: 429 });

  const theirs = await (await connect(shop, "rest", partner)).ask("create_checkout", { body: fullRequest() });
  expect(await guessAtOnce(partner, theirs, 4)).toBe(2);
  expect(await expectSilence(partner, theirs)).toContain("from one platform");
  expect((await shop.admin("/attention")).json.flags.map(({ type }) => type)).toEqual(
    Array(3).fill("too_many_wrong_codes"),
  );
});

it("issues once for a key, in the shop's currencies, and sums each apart", async () => {
  const markets = [{ countries: ["CA"], currency: "CAD" }];
  const files = { "products.csv": "id,title,price,price_CAD\nlamp,Desk lamp,35.00,45.00\n" };
  const shipping = [
    { id: "us", title: "Ground", price: "4.00", countries: ["US"] },
    { id: "ca", title: "Ground", price: "5.00", currency: "CAD", countries: ["CA"] },
  ];
  const { shop, client, create } = await setUp("rest", {
    settings: { ...WITH_GIFT_CARDS, markets, shop: { shipping } },
    files,
  });
  const post = (body, key = "one") => shop.admin("/gift-cards", body, key ? { "idempotency-key": key } : {});
  const repeats = (await Promise.all([1, 2, 3].map(() => post({ amount: 2500 })))).map(({ json }) => json);
  expect(new Set(repeats.map(({ id }) => id)).size).toBe(1);
  expect(repeats.flatMap(({ code }) => code ?? [])).toEqual([expect.stringMatching(/^(\w{4}-){4}\w{4}$/)]);
  expect((await post({ amount: 1 })).json.code).toBe("idempotency_conflict");
  expect((await post({ amount: 1 }, "")).json.code).toBe("idempotency_key_missing");
  for (const body of [
    { amount: 0 },
    { amount: 1.5 },
    { amount: 1, currency: "EUR" },
    { amount: 1, expires_on: "2020-01-01" },
  ])
    expect((await post(body, "two")).json.code).toBe("invalid_request");

  const canadian = await issue(shop, 9000, { currency: "cad" });
  const refused = await client.ask("complete_checkout", { id: (await create()).id, body: paying(gift(canadian)) });
  expect(refused.messages[0].content).toContain("another currency");
  const lookalike = canadian.code.replaceAll("0", "o").replaceAll("1", "l").replaceAll("-", "–");
  expect((await shop.admin("/gift-cards/find", { code: lookalike })).json.id).toBe(canadian.id);

  const run = async (...args) => {
    const { stdout, stderr } = await tillgate(["gift-cards", ...args, "--url", shop.url], {
      TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
    });
    return (stdout + stderr).trim();
  };
  const code = (await run("issue", "12.50", "--note", "For the raffle")).split("\n").at(-1);
  expect(await run("disable", code)).toMatch(/disabled +\$12\.50 of \$12\.50 +For the raffle/);
  expect((await shop.admin("/gift-cards/outstanding")).json.outstanding).toEqual([
    { currency: "CAD", cards: 1, active: 9000, held: 0, expired: 0, disabled: 0 },
    { currency: "USD", cards: 2, active: 2500, held: 0, expired: 0, disabled: 1250 },
  ]);
  const { entries } = (await shop.admin("/audit")).json;
  expect(entries.slice(0, 2)).toMatchObject([
    { action: "gift_card.disable", outcome: "done" },
    { action: "gift_card.issue", details: { amount: 1250, currency: "USD" } },
  ]);
  expect(JSON.stringify(entries)).not.toContain(code);
});

it("is off unless it is set, and refuses settings that it cannot work with", async () => {
  const shop = await startShop();
  expect((await issue(shop, 100)).content).toContain("Add gift_cards: {}");
  expect(await (await fetch(`${shop.url}/.well-known/ucp`)).text()).not.toMatch(/split_payments|gift_card/);
  const handoff = { payments: [], handoff: { url: "https://shop.example/cart/{items}" } };
  await expect(startShop({ ...WITH_GIFT_CARDS, ...handoff })).rejects.toThrow(
    "gift_cards: cannot be used with handoff",
  );
  const payments = [{ type: "sandbox", id: "gift_card" }];
  await expect(startShop({ ...WITH_GIFT_CARDS, payments })).rejects.toThrow("which gift_cards needs");
});
