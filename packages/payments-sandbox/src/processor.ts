// A processor that moves no money. It keeps a ledger in the store, so it remembers across restarts as a real one does.
import {
  type Authorization,
  type Declined,
  type Note,
  newId,
  type Payment,
  type PaymentProcessor,
  type Reason,
  type Store,
  successor,
} from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import { ENGLISH, type TextKey } from "@tillgate/texts";
import { sandboxForm } from "./form.ts";

export interface LedgerEntry {
  amount: number;
  currency: string;
  authorization: Authorization;
  state: "open" | "captured" | "voided";
  /** Amounts by refund key. */
  refunds?: Record<string, number>;
}

export interface Sandbox extends PaymentProcessor {
  /** What has become of a payment key. */
  entry(key: string): Promise<LedgerEntry | undefined>;
}

export interface SandboxOptions {
  /** The handler id that platforms name. */
  id: string;
  store: Pick<Store, "get" | "commit">;
  now(): number;
}

/** For a payment that came to nothing. One that was captured stays, as its order does, so that it can be refunded. */
const FAILED_KEPT_MS = 30 * 24 * 3_600_000;

const because = (reasonKey: TextKey): Reason => ({ reason: ENGLISH.say(reasonKey), reasonKey });

const NEVER_AUTHORIZED: Declined = { outcome: "declined", ...because("payment.not_authorized") };

function authorizationFor(token: string | undefined): Authorization {
  if (token === "success_token" || token === "timeout_token")
    return { outcome: "authorized", reference: newId("sandbox") };
  if (token === "escalate_token") return { outcome: "needs_buyer", ...because("payment.needs_confirmation") };
  return { outcome: "declined", ...because("payment.declined") };
}

/** The ledger's own copy has no challenge, which stands for the script that asks the buyer. */
const challenging = (authorization: Authorization): Authorization =>
  authorization.outcome === "needs_buyer" ? { ...authorization, challenge: {} } : authorization;

export function sandbox({ id, store, now }: SandboxOptions): Sandbox {
  const noteOf = async (key: string): Promise<Note<LedgerEntry> | undefined> =>
    (await store.get("notes", `sandbox:${key}`)) as Note<LedgerEntry> | undefined;

  /** Applies `change` to the key's entry. A key that has none starts with the authorization `first`. */
  async function record(
    { key, amount, currency }: Payment,
    first: Authorization,
    change: (entry: LedgerEntry, isKnown: boolean) => LedgerEntry,
  ): Promise<LedgerEntry> {
    const note = await noteOf(key);
    if (note && note.value.currency !== currency)
      throw new Error(`${key} is a payment in ${note.value.currency}, and not in ${currency}.`);
    const value = change(note?.value ?? { amount, currency, authorization: first, state: "open" }, note !== undefined);
    if (value === note?.value) return value;
    const hasFailed = value.state === "voided" || value.authorization.outcome === "declined";
    const purgeAt = hasFailed ? now() + FAILED_KEPT_MS : undefined;
    await store.commit([{ kind: "notes", record: { ...successor(`sandbox:${key}`, note, now()), purgeAt, value } }]);
    return value;
  }

  return {
    handlers: [{ name: sandboxForm.handlerName, id, version: "2026-08-25", available_instruments: [{ type: "card" }] }],
    instructions:
      `The handler "${id}" is a sandbox that moves no money. Pay with the instrument {"id": "card", "handler_id": ` +
      `"${id}", "type": "card", "credential": {"type": "token", "token": "success_token"}}.`,
    checkoutPageForms: [sandboxForm],

    entry: async (key) => (await noteOf(key))?.value,
    async lookup({ key }) {
      const note = await noteOf(key);
      return note && challenging(note.value.authorization);
    },

    async authorize({ credential: { token }, ...payment }) {
      let isRepeat = false;
      const { authorization } = await record(payment, authorizationFor(token), (entry, isKnown) => {
        isRepeat = isKnown;
        // The page's stand-in for a bank answers a challenge with a second token.
        const isAnswer = isKnown && entry.state === "open" && entry.authorization.outcome === "needs_buyer";
        return isAnswer ? { ...entry, authorization: authorizationFor(token) } : entry;
      });
      if (token === "timeout_token" && !isRepeat) throw new Error("The sandbox lost its answer, as it was asked to.");
      return challenging(authorization);
    },

    async capture(payment) {
      const { state } = await record(payment, NEVER_AUTHORIZED, (entry) =>
        entry.state === "open" && entry.authorization.outcome === "authorized"
          ? { ...entry, state: "captured" }
          : entry,
      );
      return state === "captured" ? { outcome: "captured" } : NEVER_AUTHORIZED;
    },

    async refund({ refundKey, ...refund }) {
      const { refunds } = await record(refund, NEVER_AUTHORIZED, (entry) => {
        const refunds = { [refundKey]: refund.amount, ...entry.refunds };
        return entry.state === "captured" && sum(Object.values(refunds)) <= entry.amount
          ? { ...entry, refunds }
          : entry;
      });
      return refunds?.[refundKey] === undefined
        ? { outcome: "declined", reason: "That is more than is left of the payment." }
        : { outcome: "refunded" };
    },

    async void(payment) {
      const { state } = await record(payment, NEVER_AUTHORIZED, (entry) =>
        entry.state === "open" ? { ...entry, state: "voided" } : entry,
      );
      if (state === "captured") throw new Error(`${payment.key} has been captured, and cannot be voided.`);
    },
  };
}
