// A processor that keeps its ledger in memory.
import type {
  Authorization,
  AuthorizationRequest,
  AuthorizedPayment,
  Declined,
  Payment,
  PaymentProcessor,
  Refund,
} from "tillgate";

const DECLINED: Declined = { outcome: "declined", reason: "No." };

interface Entry {
  authorization: Authorization;
  amount: number;
  state: "open" | "captured" | "voided";
  refunds: Map<string, number>;
}

export class Till implements PaymentProcessor {
  readonly handlers = [{ name: "com.example.till", id: "till", version: "2026-08-25" }];
  readonly ledger = new Map<string, Entry>();

  #entry({ key, amount }: Payment, authorization: Authorization = DECLINED): Entry {
    const entry = this.ledger.get(key) ?? { authorization, amount, state: "open", refunds: new Map() };
    this.ledger.set(key, entry);
    return entry;
  }

  async authorize(request: AuthorizationRequest): Promise<Authorization> {
    const approved: Authorization = { outcome: "authorized", reference: `till_${this.ledger.size}` };
    return this.#entry(request, request.credential.token === "good" ? approved : DECLINED).authorization;
  }

  async lookup({ key }: Payment): Promise<Authorization | undefined> {
    return this.ledger.get(key)?.authorization;
  }

  async capture(payment: AuthorizedPayment): Promise<{ outcome: "captured" } | Declined> {
    const entry = this.#entry(payment);
    if (entry.state === "voided" || entry.authorization.outcome !== "authorized") return DECLINED;
    entry.state = "captured";
    return { outcome: "captured" };
  }

  async void(payment: Payment): Promise<void> {
    const entry = this.#entry(payment);
    if (entry.state === "captured") throw new Error("It has been captured.");
    entry.state = "voided";
  }

  async refund(refund: Refund): Promise<{ outcome: "refunded" } | Declined> {
    const { state, amount, refunds } = this.#entry(refund);
    const left = [...refunds.values()].reduce((rest, each) => rest - each, amount);
    if (!refunds.has(refund.refundKey) && (state !== "captured" || refund.amount > left)) return DECLINED;
    refunds.set(refund.refundKey, refund.amount);
    return { outcome: "refunded" };
  }
}
