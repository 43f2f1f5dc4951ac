// Writes a format's third pair of databases: a linked customer, with points, an invoice and a gift card.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ORDER_READ } from "@tillgate/protocol";
import { expect, it, vi } from "vitest";
import { browserAt, CALLBACK, VERIFIER } from "../linking/flow.ts";
import { card, gift, paying } from "../support/gift-cards.ts";
import { selecting } from "../support/invoices.ts";
import { BUYER, fullRequest, line } from "../support/purchase.ts";
import { scratchFolder } from "../support/shop.ts";
import { openStored } from "./open.ts";
import { exchangesOf, saveDatabases } from "./save.ts";

const CHECKOUTS = "/ucp/v1/checkout-sessions";

it.runIf(process.env.WRITE_FORMAT)("stores a customer and their ledgers", async () => {
  const [folder, home] = [join(import.meta.dirname, process.env.WRITE_FORMAT, "customers"), scratchFolder()];
  const [data, time] = [join(home, "data"), Date.now()];
  const { server, url, send, tokensFor, query } = await openStored(folder, data, time);

  const browser = browserAt({ url, publicUrl: "http://127.0.0.1", folder: home });
  const asked = new URLSearchParams({
    response_type: "code",
    client_id: "agent",
    redirect_uri: CALLBACK,
    scope: ORDER_READ,
    code_challenge: createHash("sha256").update(VERIFIER).digest("base64url"),
    code_challenge_method: "S256",
  });
  const consent = await browser.signIn(await browser.go(`/oauth/authorize?${asked}`), BUYER.email);
  const code = (await consent.submit({ decision: "allow" })).left.searchParams.get("code");
  const grant = { grant_type: "authorization_code", redirect_uri: CALLBACK, code_verifier: VERIFIER, code };
  const { access_token: token, refresh_token: refreshToken } = await tokensFor(grant);

  async function buy(body, payment) {
    const { id } = await send({ path: CHECKOUTS, body, token });
    await send({ path: `${CHECKOUTS}/${id}`, method: "PUT", body, token });
    return (await send({ path: `${CHECKOUTS}/${id}/complete`, body: payment, key: `pay ${id}`, token })).order;
  }
  const giftCard = await send({ path: "/admin/gift-cards", body: { amount: 2500 }, key: "issue" });
  const welcomed = { ...fullRequest(line("lamp")), discounts: { codes: ["WELCOME"] } };
  const split = await buy(welcomed, paying(gift(giftCard, 1000), card()));
  await send({ path: `/admin/orders/${split.id}/refund`, body: { amount: 300 }, key: "refund" });
  await send({ path: "/admin/approvals/grant", body: { email: BUYER.email, credit_limits: { USD: 50_000 } } });
  const owed = await buy(selecting("invoice", fullRequest(line("lamp"))), { payment: {} });
  await send({ path: `/admin/invoices/${owed.id}/pay`, body: { reference: "Statement 7", amount: 1000 } });
  await vi.waitFor(() => expect(query(`select id from outbox where due_at <= ${time}`)).toEqual([]), 10_000);

  const exchanges = await exchangesOf(send, [
    ...[split, owed].flatMap(({ id }) => [{ path: `/admin/orders/${id}` }, { path: `/ucp/v1/orders/${id}`, token }]),
    ...[`gift-cards/${giftCard.id}`, "invoices", "approvals", `members/${BUYER.email}`].map((path) => ({
      path: `/admin/${path}`,
    })),
  ]);
  await server.close();
  await saveDatabases(data, folder);
  const written = { time, refreshToken, giftCard, owed: owed.id, exchanges };
  writeFileSync(join(folder, "answers.json"), JSON.stringify(written));
});
