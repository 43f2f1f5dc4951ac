// Empties the outbox: each order's webhooks in order, with backoff, and with no receiver waiting for another.

import { AddressRefused } from "../../ports/mailer.ts";
import type { Delivery } from "../../ports/records/delivery.ts";
import { Conflict } from "../../ports/store.ts";
import { revise } from "../revisions.ts";
import type { Runtime } from "../runtime.ts";
import { delivered, givenUp, problemOf, replaced, webhookId } from "./delivery.ts";
import { clearRefusal, flagRefusal, isRefusalFinal } from "./refusals.ts";
import { Refused } from "./webhook.ts";

/** Longer than any attempt may take. After it, a delivery whose process has died is due again. */
const LEASE_MS = 30_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 3_600_000;
const MAX_PER_RECEIVER = 8;
const MAX_AT_ONCE = 256;
const BATCH = 64;
/** A look that finds little has passed over the whole backlog of the busy receivers. This keeps that to a tenth of the time. */
const REST_FACTOR = 10;

/** 2 s, 6 s, 18 s and so on up to an hour, a little scattered so that a backlog does not return all at once. */
function pauseAfter(attempts: number): number {
  return Math.round(Math.min(FIRST_PAUSE_MS * 3 ** (attempts - 1), LONGEST_PAUSE_MS) * (1 + Math.random() / 5));
}

/** One that was refused gives way to the next, which holds the whole order. */
const holdsUp = (delivery: Delivery | undefined): boolean => delivery?.state === "pending" && !delivery.refused;

export class Dispatcher {
  readonly #runtime: Runtime;
  readonly #send: (delivery: Delivery) => Promise<void>;
  /** The attempts under way, by delivery id. */
  readonly #running = new Map<string, { receiver: string; done: Promise<void> }>();
  /** What has been read as due while its receiver had no room. It is leased only once its turn has come. */
  readonly #next = new Map<string, Delivery[]>();
  /** Until then, there is no new look unless one of these has room again. */
  #rest = { busy: [] as string[], until: 0 };

  constructor(runtime: Runtime, send: (delivery: Delivery) => Promise<void>) {
    this.#runtime = runtime;
    this.#send = send;
  }

  /** Starts the attempts that are due, and does not wait for them. */
  async startDue(): Promise<void> {
    const { store, now } = this.#runtime;
    const busy = [...new Set([...this.#running.values()].map(({ receiver }) => receiver))].filter((receiver) =>
      this.#isBusy(receiver),
    );
    const started = performance.now();
    if (started < this.#rest.until && this.#rest.busy.every((receiver) => busy.includes(receiver))) return;
    const due = await store.due("outbox", now(), BATCH, busy);
    if (due.length < BATCH)
      this.#rest = { busy, until: busy.length > 0 ? started + (performance.now() - started) * REST_FACTOR : 0 };
    for (const receiver of new Set(due.map((delivery) => delivery.receiver))) {
      const own = due.filter((delivery) => delivery.receiver === receiver);
      this.#next.set(receiver, own);
      this.#startNext(receiver);
    }
  }

  /** Starts no more attempts, and waits for those under way. */
  async settled(): Promise<void> {
    this.#next.clear();
    await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  #startNext(receiver: string): void {
    while (!this.#isBusy(receiver)) {
      const delivery = this.#running.size < MAX_AT_ONCE ? this.#next.get(receiver)?.shift() : undefined;
      if (!delivery) return void this.#next.delete(receiver);
      if (!this.#running.has(delivery.id)) this.#start(delivery);
    }
  }

  #start(delivery: Delivery): void {
    const { id, receiver } = delivery;
    const done = this.#attempt(delivery)
      .catch((err) => {
        if (!(err instanceof Conflict))
          this.#runtime.log.error({ delivery: id, err }, "a delivery could not be recorded");
      })
      .finally(() => {
        this.#running.delete(id);
        this.#startNext(receiver);
      });
    this.#running.set(id, { receiver, done });
  }

  #isBusy(receiver: string): boolean {
    return [...this.#running.values()].filter((attempt) => attempt.receiver === receiver).length >= MAX_PER_RECEIVER;
  }

  async #save(delivery: Delivery, changes: Partial<Delivery>): Promise<Delivery> {
    const record = revise(delivery, changes);
    await this.#runtime.store.commit([{ kind: "outbox", record }]);
    return record;
  }

  async #neighbour({ orderId, sequence }: Delivery, offset: 1 | -1): Promise<Delivery | undefined> {
    return orderId && sequence ? this.#runtime.store.get("outbox", webhookId(orderId, sequence + offset)) : undefined;
  }

  async #attempt(due: Delivery): Promise<void> {
    const { now } = this.#runtime;
    const before = await this.#neighbour(due, -1);
    if (before && holdsUp(before)) {
      // The earlier one wakes this one when it gives way. The time is only the fallback, should that be missed.
      await this.#save(due, { dueAt: Math.max(before.dueAt ?? 0, now()) + FIRST_PAUSE_MS });
      if (!holdsUp(await this.#neighbour(due, -1))) await this.#wake(due.id);
      return;
    }
    if (before?.state === "failed" || before?.state === "pending") {
      await clearRefusal(this.#runtime, before);
      // This conflicts if another attempt at it has begun, which could otherwise arrive after this one.
      await this.#save(before, replaced(now(), before));
    }

    const lease = { dueAt: now() + LEASE_MS, underWay: true as const };
    const claimed = await this.#save(due, { ...lease, attempts: due.attempts + 1, refused: undefined });
    const changes = await this.#send(claimed).then(
      () => delivered(now()),
      (error: NodeJS.ErrnoException) => this.#afterFailure(claimed, error),
    );
    if (holdsUp(await this.#save(claimed, { ...changes, underWay: undefined }))) return;
    const after = await this.#neighbour(due, 1);
    if (after) await this.#wake(after.id);
  }

  async #afterFailure(delivery: Delivery, error: NodeJS.ErrnoException): Promise<Partial<Delivery>> {
    const { now, log } = this.#runtime;
    const { id, attempts, giveUpAt, payload } = delivery;
    const lastError = problemOf(error);
    const refused = error instanceof Refused || undefined;
    log.warn({ delivery: id, attempts, error: lastError }, "a delivery failed");
    const isFinal = error instanceof Refused && !error.isPassing && isRefusalFinal(this.#runtime, delivery);
    if (isFinal) await flagRefusal(this.#runtime, delivery, lastError);
    // The merchant's own address is a setting, and what waits is sent once that has been corrected.
    const badAddress = (error instanceof AddressRefused && !("forMerchant" in payload)) || undefined;
    const isHopeless = isFinal || (badAddress && error instanceof AddressRefused && error.isPermanent);
    if (isHopeless || now() >= giveUpAt) return { refused, badAddress, ...givenUp(now(), lastError) };
    return { refused, badAddress, lastError, dueAt: now() + pauseAfter(attempts) };
  }

  /** Only one that has never been tried: any other's time is its lease or its backoff. */
  async #wake(id: string): Promise<void> {
    const waiting = await this.#runtime.store.get("outbox", id);
    if (waiting?.state === "pending" && waiting.attempts === 0)
      await this.#save(waiting, { dueAt: this.#runtime.now() });
  }
}
