// What every `PaymentProcessor` must do. Each case has payment keys of its own, so all can run on one test account.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { AuthorizationRequest, AuthorizedPayment, Payment, PaymentProcessor } from "@tillgate/operations";
import type { ContractCase } from "./case.ts";

export type PaymentDetails = Pick<AuthorizationRequest, "instrument" | "credential">;

/** @deprecated Use `PaymentDetails`. */
export type Tender = PaymentDetails;

export interface PaymentsFixture {
  /** In test mode: the cases capture payments. */
  processor: PaymentProcessor;
  currency: string;
  /** Called once for each payment, so it may give a single-use token. */
  approved(): PaymentDetails | Promise<PaymentDetails>;
  declined(): PaymentDetails | Promise<PaymentDetails>;
}

/** In minor units, and round enough for a processor that takes only whole tens or hundreds of them. */
const AMOUNT = 10_000;

async function hold(
  { processor, approved }: PaymentsFixture,
  payment: Payment,
  details?: PaymentDetails,
): Promise<AuthorizedPayment> {
  const answer = await processor.authorize({ ...payment, ...(details ?? (await approved())) });
  assert.ok(answer.outcome === "authorized", `A good payment was not authorized: ${JSON.stringify(answer)}`);
  return { ...payment, reference: answer.reference };
}

async function pay(fixture: PaymentsFixture, payment: Payment): Promise<AuthorizedPayment> {
  const held = await hold(fixture, payment);
  assert.equal((await fixture.processor.capture(held)).outcome, "captured");
  return held;
}

const CASES: Record<string, (fixture: PaymentsFixture, payment: Payment) => Promise<void>> = {
  async "authorizes a key once, and finds that authorization again"(fixture, payment) {
    const { processor } = fixture;
    const details = await fixture.approved();
    assert.ok(
      processor.handlers.some(({ id }) => id === details.instrument.handler_id),
      "The handler is not listed.",
    );
    const { reference } = await hold(fixture, payment, details);
    assert.equal((await hold(fixture, payment, details)).reference, reference);
    assert.deepEqual(await processor.lookup(payment), { outcome: "authorized", reference });
    await processor.void(payment);
  },

  async "keeps two keys apart"(fixture, payment) {
    const first = await hold(fixture, payment);
    const second = await hold(fixture, { ...payment, key: `${payment.key}2` });
    assert.notEqual(first.reference, second.reference);
    await fixture.processor.void(payment);
    assert.equal((await fixture.processor.capture(second)).outcome, "captured");
  },

  async "finds nothing for a key that it never received"({ processor }, payment) {
    assert.equal(await processor.lookup(payment), undefined);
  },

  async "declines with a reason, and remembers it"({ processor, declined }, payment) {
    const request = { ...payment, ...(await declined()) };
    for (const answer of [
      await processor.authorize(request),
      await processor.authorize(request),
      await processor.lookup(payment),
    ]) {
      assert.ok(
        answer?.outcome === "declined" && answer.reason,
        `Not a decline with a reason: ${JSON.stringify(answer)}`,
      );
    }
    await processor.void(payment);
  },

  async "answers a repeated capture as it did the first"(fixture, payment) {
    assert.equal((await fixture.processor.capture(await pay(fixture, payment))).outcome, "captured");
  },

  async "captures nothing after a void, which may be repeated"(fixture, payment) {
    const held = await hold(fixture, payment);
    await fixture.processor.void(payment);
    await fixture.processor.void(payment);
    assert.equal((await fixture.processor.capture(held)).outcome, "declined");
  },

  async "does not authorize a key that was voided first"({ processor, approved }, payment) {
    await processor.void(payment);
    assert.equal((await processor.authorize({ ...payment, ...(await approved()) })).outcome, "declined");
  },

  async "throws when asked to void what it has captured"(fixture, payment) {
    await pay(fixture, payment);
    await assert.rejects(fixture.processor.void(payment));
  },

  async "refunds once for each refund key, and no more than was captured"(fixture, payment) {
    const paid = await pay(fixture, payment);
    const refund = async (refundKey: string, amount: number): Promise<string> =>
      (await fixture.processor.refund({ ...paid, refundKey, amount })).outcome;
    assert.equal(await refund("first", 4000), "refunded");
    assert.equal(await refund("first", 4000), "refunded");
    assert.equal(await refund("too-much", 7000), "declined");
    assert.equal(await refund("rest", 6000), "refunded");
    assert.equal(await refund("rest", 6000), "refunded");
    assert.equal(await refund("beyond", 1000), "declined");
  },
};

export const paymentsContract: readonly ContractCase<PaymentsFixture>[] = Object.entries(CASES).map(([name, run]) => ({
  name,
  run: (fixture) => run(fixture, { key: `chk_suite.${randomUUID()}`, amount: AMOUNT, currency: fixture.currency }),
}));
