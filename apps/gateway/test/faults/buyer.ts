// A platform that buys as real ones do when things fail: it retries elsewhere, runs a job twice, or gives up.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { postJson } from "../support/clients.ts";
import { card, gift, paying } from "../support/gift-cards.ts";
import { forecastIn } from "../support/loyalty.ts";
import { ADDRESS, line, shipTo } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { GIFT_CARDS, MEMBERS, SHARE } from "./customers.ts";
import { dice } from "./dice.ts";

/** More than a gift card's share, so that it reaches the card too. */
const REFUND = SHARE + 150;
const DECLINED = "pm_card_chargeDeclined";

const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });

/** Each gives the checkout that the gateway answered with, if it did. */
const TRANSPORTS = {
  async rest(gateway, { agent, headers }, { id, key, checkout }) {
    const path = `/ucp/v1/checkout-sessions${id ? `/${id}/complete` : ""}`;
    const { status, json } = await postJson(gateway, path, checkout, {
      agent,
      headers: { ...headers, "idempotency-key": key },
    });
    return status < 300 ? json : undefined;
  },
  async mcp(gateway, { agent, headers }, { name, id, key, checkout }) {
    const meta = { "ucp-agent": { profile: agent.url }, "idempotency-key": key };
    const request = rpc("tools/call", { name, arguments: { meta, id, checkout } });
    const { json } = await postJson(gateway, "/ucp/mcp", request, {
      agent,
      headers: { ...headers, accept: "application/json" },
    });
    return json.result?.structuredContent;
  },
  async a2a(gateway, { agent, headers }, { name, id, key, checkout }) {
    const message = { messageId: key, role: "ROLE_USER", parts: [{ data: { action: name, id, checkout } }] };
    const options = { agent, headers: { ...headers, "a2a-version": "1.0" } };
    const { json } = await postJson(gateway, "/ucp/a2a", rpc("SendMessage", { message }), options);
    return json.result?.message?.parts[0].data["a2a.ucp.checkout"];
  },
};

export function planPurchase(seed, number) {
  const { chance, below, pick } = dice(seed, `plan ${number}`);
  return {
    number,
    email: `buyer-${number}@example.com`,
    lines: [line(pick(["lamp", "bulb"]), 1 + below(3)), ...(chance(0.06) ? [line("print")] : [])],
    cards: [...(chance(0.05) ? [DECLINED] : []), pick(["pm_card_visa", "pm_card_pendingRefund"])],
    runsTwice: chance(0.15),
    /** After one try to complete, whatever came of it. Only the recovery worker can finish these. */
    walksAway: chance(0.1),
    isRefunded: chance(0.2),
    member: chance(0.4) ? below(MEMBERS) : undefined,
    /** One pays a fixed share, and the other as much as it has. */
    deepCard: chance(0.25) ? below(GIFT_CARDS) : undefined,
    shallowCard: chance(0.2) ? below(GIFT_CARDS) : undefined,
  };
}

/** Resolves to the order that the gateway acknowledged, if any. `counts.retries` grows as calls fail. */
export async function purchase({ seed, gateways, agent, club, counts }, plan, run) {
  const { pick, below } = dice(seed, `run ${plan.number} ${run}`);
  const keyOf = (step) => createHash("sha256").update(`${seed} ${plan.number} ${step}`).digest("hex");

  async function until(attempt, isSettled) {
    for (let tries = 0; tries < 100; tries++) {
      const answer = await attempt(pick(gateways)).catch(() => undefined);
      if (isSettled(answer)) return answer;
      counts.retries++;
      await sleep(below(Math.min(200 * 2 ** tries, 5000)));
    }
    throw new Error(`Purchase ${plan.number} never came to an end.`);
  }
  const member = club.members[plan.member];
  const sender = member ? { agent: club.agent, headers: { authorization: `Bearer ${member.token}` } } : { agent };
  const send = (call) => (gateway) => pick(Object.values(TRANSPORTS))(gateway, sender, call);
  const [deep, shallow] = [club.deep[plan.deepCard], club.shallow[plan.shallowCard]];
  const gifts = [...(deep ? [gift(deep, SHARE)] : []), ...(shallow ? [gift(shallow)] : [])];
  // Both runs of a purchase must send the same request.
  const paymentWith = (token) =>
    paying(
      ...[...gifts, card(token, undefined, "stripe")].map((each, index) => ({ ...each, id: `instrument_${index}` })),
    );
  const has = (checkout, code) => checkout?.messages?.some((message) => message.code === code);

  const checkout = { line_items: plan.lines, buyer: { email: plan.email }, fulfillment: shipTo(ADDRESS) };
  const { id } = await until(send({ name: "create_checkout", key: keyOf("create"), checkout }), Boolean);
  let answer: { order?: { id: string } } | undefined;
  for (const token of plan.cards) {
    const call = { name: "complete_checkout", id, key: keyOf(token), checkout: paymentWith(token) };
    const isRefused = (sent) => has(sent, "out_of_stock") || (token === DECLINED && has(sent, "payment_failed"));
    answer = await until(send(call), (sent) => plan.walksAway || sent?.order || isRefused(sent));
  }

  const order = answer?.order;
  if (order && plan.isRefunded) {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "idempotency-key": keyOf("refund") };
    const refund = (gateway) => postJson(gateway, `/admin/orders/${order.id}/refund`, { amount: REFUND }, { headers });
    await until(refund, (reply) => reply?.status === 200);
  }
  return (
    order && { id: order.id, email: plan.email, forecast: forecastIn(answer), refunded: plan.isRefunded ? REFUND : 0 }
  );
}
