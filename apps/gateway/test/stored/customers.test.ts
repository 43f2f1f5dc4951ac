// From format 3 on: a stored customer stays linked, and their points, invoice and gift card go on from where they were.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { card, gift, paying } from "../support/gift-cards.ts";
import { ADDRESS, BUYER, line, problems } from "../support/purchase.ts";
import { onEachDatabase, openStored } from "./open.ts";

const CHECKOUTS = "/ucp/v1/checkout-sessions";
const folderOf = (name) => join(import.meta.dirname, name, "customers");

describe.each(readdirSync(import.meta.dirname).filter((name) => existsSync(folderOf(name))))("%s", (name) => {
  const folder = folderOf(name);

  async function expectWhole(data, databaseUrl) {
    const { time, refreshToken, giftCard, owed, exchanges } = JSON.parse(
      readFileSync(join(folder, "answers.json"), "utf8"),
    );
    const { send, tokensFor } = await openStored(folder, data, time, { databaseUrl });
    for (const { request, answer } of exchanges) expect(await send(request), request.path).toMatchObject(answer);
    const points = async () => (await send({ path: `/admin/members/${BUYER.email}` })).balance;
    const before = await points();

    const { access_token: token } = await tokensFor({ grant_type: "refresh_token", refresh_token: refreshToken });
    const body = { line_items: [line("lamp")], discounts: { codes: ["WELCOME"] } };
    const checkout = await send({ path: CHECKOUTS, body, token });
    expect(checkout.fulfillment.methods[0].destinations).toMatchObject([{ street_address: ADDRESS.street_address }]);
    expect(problems(checkout)).toContain("discount_code_user_ineligible $.discounts.codes[0]");

    const rest = paying(gift(giftCard), card());
    const { payment } = await send({ path: `${CHECKOUTS}/${checkout.id}/complete`, body: rest, key: "later", token });
    // Issued with 25.00, it had paid 10.00 and got 3.00 back.
    expect(payment.instruments[0].amount).toBe(1800);
    expect((await points()) - before).toBe(31);
    await send({ path: `/admin/invoices/${owed}/pay`, body: { reference: "Statement 8" } });
    expect((await send({ path: "/admin/approvals" })).approvals[0].owed).toEqual({});
  }

  onEachDatabase("opens", folder, expectWhole);
});
