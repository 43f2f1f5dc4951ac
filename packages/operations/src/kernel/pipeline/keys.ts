// Idempotency keys in the store: whose a key is, which request it stands for, and who holds it.
import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Contract, Fault, LIMITS, takesKey } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import type { Fingerprints, KeyRecord, Outcome } from "../../ports/records/idempotency.ts";
import { Conflict, type Write } from "../../ports/store.ts";
import type { Caller } from "../identity/caller.ts";
import { digestOf, UNGUESSABLE_LENGTH } from "../ids.ts";
import { growingPauses } from "../pauses.ts";
import { revise, successor } from "../revisions.ts";
import type { Runtime } from "../runtime.ts";

const KEPT_MS = 48 * 3_600_000;
/** After this, a claim whose process has died can be taken over. */
const LEASE_MS = 20_000;

export interface KeyedCall {
  contract: Contract;
  caller: Caller;
  key: string | undefined;
  /** The existing resource, or conversation, that the call acts on. */
  target: string | undefined;
  /** The resource or conversation as the caller named it, which a retry names again. */
  named: string | undefined;
  input: unknown;
  bytes: Uint8Array | undefined;
}

export interface KeyIdentity {
  id: string;
  fingerprints: Fingerprints;
}

/** Undefined for a call that runs without a key. */
export function identifyKey({
  contract,
  caller,
  key,
  target,
  named,
  input,
  bytes,
}: KeyedCall): KeyIdentity | undefined {
  if (!takesKey(contract)) return undefined;
  if (!key) {
    if (contract.effect !== "finalize") return undefined;
    throw new Fault(
      "idempotency_key_missing",
      `${contract.name} needs an idempotency key, such as a new UUID, in the Idempotency-Key header or meta["idempotency-key"].`,
    );
  }
  if (key.length > LIMITS.idLength) {
    throw new Fault(
      "invalid_request",
      `The idempotency key is longer than the limit of ${LIMITS.idLength} characters.`,
    );
  }

  // Callers that cannot be told apart must never be replayed each other's answers.
  const proven = caller.proof === "signed" || caller.proof === "registered";
  const distinct =
    proven || (caller.proof === "none" && caller.platform !== undefined && key.length >= UNGUESSABLE_LENGTH);
  if (!distinct && named === undefined) return undefined;

  // Keyed with the key, which is not stored, so that the store gives no way to test guesses at a credential.
  const fingerprint = (data: string | Uint8Array): string => createHmac("sha256", key).update(data).digest("base64url");
  const sender = caller.customer ? `${caller.platform} ${caller.customer.id}` : caller.platform;
  return {
    id: digestOf(sender, proven ? "proven" : caller.proof, contract.name, distinct ? undefined : named, key),
    fingerprints: { input: fingerprint(canonicalize({ target, input }) ?? ""), bytes: bytes && fingerprint(bytes) },
  };
}

function matches(first: Fingerprints, second: Fingerprints): boolean {
  return first.input === second.input && (!first.bytes || !second.bytes || first.bytes === second.bytes);
}

/**
 * Claims the key, or returns the record with its `outcome`, waiting if another call is still at work on it. A deferred
 * claim is not written: of two that are made at once, only one can be settled, and the other call's writes go with it.
 */
export async function claimKey(
  { store, now }: Runtime,
  { id, fingerprints }: KeyIdentity,
  isDeferred = false,
): Promise<KeyRecord> {
  for (const pause of growingPauses()) {
    const stored = await store.get("idempotency_keys", id);
    const inUse = stored && (stored.outcome ? (stored.purgeAt ?? 0) : (stored.heldUntil ?? 0)) > now();
    if (inUse) {
      if (!matches(stored.fingerprints, fingerprints)) {
        throw new Fault(
          "idempotency_conflict",
          "This idempotency key was used for a different request. Use a new one.",
        );
      }
      if (stored.outcome) return stored;
      await sleep(pause);
      continue;
    }
    if (isDeferred) {
      return { id, revision: stored?.revision ?? 0, createdAt: now(), fingerprints, purgeAt: now() + KEPT_MS };
    }
    const record = {
      ...successor(id, stored, now()),
      fingerprints,
      heldUntil: now() + LEASE_MS,
      purgeAt: now() + KEPT_MS,
    };
    try {
      await store.commit([{ kind: "idempotency_keys", record }]);
      return record;
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new Fault("unavailable", "A call with this idempotency key is still running. Repeat it shortly.", {
    retryAfter: 5,
  });
}

/** The write that ends a claim: with the outcome to replay, or with none to release the key. */
export function settleKey(claim: KeyRecord, outcome: Outcome | undefined): Write {
  return { kind: "idempotency_keys", record: revise(claim, { heldUntil: undefined, outcome }) };
}
