// A platform that buys as real ones do when things fail: it retries elsewhere, runs a job twice, or gives up.
import { hash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { card, gift, paying } from "../support/gift-cards.ts";
import { forecastIn } from "../support/loyalty.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { call, TRANSPORTS } from "./calls.ts";
import { SHARE } from "./customers.ts";
import { dice } from "./dice.ts";
import { DECLINED } from "./plans.ts";
import { SEED } from "./size.ts";

/** More than a gift card's share, so that it reaches the card too. */
const REFUND = SHARE + 150;
/** Of an invoice. It is small, so that there would be room to record it twice. */
export const FIRST_TRANSFER = 300;
const TRIES = 100;

const has = (checkout, ...codes) =>
  checkout.messages?.some(({ type, code }) => type === "error" && codes.includes(code));

const gistOf = ({ status, messages, json, error }) => JSON.stringify({ status, messages, json, error });

/** Resolves to what the gateway acknowledged, and rejects if it never comes to an end. */
export async function purchase({ gateways, agent, club, stripe, counts }, plan, run) {
  const { pick, below } = dice(SEED, `run ${plan.number} ${run}`);
  const keyOf = (step) => hash("sha256", `${SEED} ${plan.number} ${step}`);

  async function until(attempt, isSettled) {
    for (let tries = 1; ; tries++) {
      const answer = await attempt().catch((error) => ({ error: error.message }));
      if (isSettled(answer)) return answer;
      if (tries === TRIES) throw new Error(`${plan.kind} ${plan.email} was last told ${gistOf(answer)}`);
      counts.retries++;
      await sleep(below(Math.min(100 * 2 ** tries, 5000)));
    }
  }
  const member = club.members[plan.member];
  const sender = member ? { agent: club.agent, headers: { authorization: `Bearer ${member.token}` } } : { agent };
  const send = (name, id, checkout = undefined, key = randomUUID()) =>
    pick(TRANSPORTS)(pick(gateways), sender, { name, id, key, checkout });
  const [deep, shallow] = [club.deep[plan.deepCard], club.shallow[plan.shallowCard]];
  const gifts = [...(deep ? [gift(deep, SHARE)] : []), ...(shallow ? [gift(shallow)] : [])];
  // Both runs of a purchase must send the same request.
  const paymentWith = (token) =>
    paying(
      ...[...gifts, card(token, undefined, "stripe")].map((each, index) => ({ ...each, id: `instrument_${index}` })),
    );

  const { id } = await until(
    () => send("create_checkout", undefined, plan.checkout, keyOf("create")),
    (sent) => sent.id,
  );

  /** Does what the action's page would. The bank always agrees, so a platform that cancels leaves a hold to void. */
  async function presentChallenge() {
    const checkout = await send("get_checkout", id);
    const [action] = checkout.actions?.["dev.ucp.common.payment.three_ds_challenge"] ?? [];
    if (!action) return checkout;
    const page = new URL(action.config.url).pathname;
    const { status, json } = await call(pick(gateways), "GET", `${page}/challenge`);
    if (status !== 200) return checkout;
    if (json.challenge) stripe.authenticate(json.challenge.client_secret, true);
    if (plan.kind === "canceled") return send("cancel_checkout", id);
    await call(pick(gateways), "POST", `${page}/answer`, { payment: {} });
    return send("get_checkout", id);
  }

  /** A key may have an outcome that no longer holds, so each round has its own. */
  let round = 0;
  async function complete(token) {
    const payment = token ? paymentWith(token) : { payment: {} };
    let sent = await send("complete_checkout", id, payment, keyOf(`${token} ${round}`));
    if (plan.isChallenged && token !== DECLINED && !sent.order) {
      const wasPaused = sent.actions;
      sent = await presentChallenge();
      if (wasPaused && sent.id && sent.status !== "complete_in_progress") round++;
    }
    // A code has been used up, a challenge's hold has been lost, or an invoice's date has moved at midnight.
    if (has(sent, "total_changed", "discount_code_expired", "item_unavailable", "payment_term_unavailable")) {
      await send("update_checkout", id, plan.checkout);
      round++;
    }
    return sent;
  }

  let answer: { status: string; order?: { id: string } };
  for (const token of plan.cards) {
    const isRefused = (sent) => has(sent, "out_of_stock", ...(token === DECLINED ? ["payment_failed"] : []));
    const hasEnded = (sent) => sent.order || sent.status === "canceled" || isRefused(sent);
    answer = await until(
      () => complete(token),
      (sent) => plan.walksAway || hasEnded(sent),
    );
  }
  const { email } = plan;
  if (!answer.order) return { email, isCanceled: answer.status === "canceled" };

  const order = answer.order.id;
  function asMerchant(path, body) {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "idempotency-key": keyOf(path + body.reference) };
    return until(
      () => call(pick(gateways), "POST", `/admin${path}`, body, { headers }),
      ({ status }) => status === 200,
    );
  }
  if (plan.kind === "split") await asMerchant(`/orders/${order}/ready`, {});
  if (plan.isRefunded) await asMerchant(`/orders/${order}/refund`, { amount: REFUND });
  if (plan.kind === "invoice") {
    await asMerchant(`/invoices/${order}/pay`, { reference: `first${plan.number}`, amount: FIRST_TRANSFER });
    await asMerchant(`/invoices/${order}/pay`, { reference: `rest${plan.number}` });
  }
  return { id: order, email, forecast: forecastIn(answer), refunded: plan.isRefunded ? REFUND : 0 };
}
