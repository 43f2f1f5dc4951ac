// Past saturation, keeps the wait short and decides who is served. It paces how many calls begin in each turn of the
// event loop, and does not count those under way, because a call that waits for a shop or a model uses no CPU.
import { type Contract, Fault } from "@tillgate/protocol";

const STARTS_PER_TURN = 32;
const MOST_WAITING = 256;

/** The first is served first, and refused last. */
const URGENCIES = ["completion", "other", "browsing"] as const;
export type Urgency = (typeof URGENCIES)[number];

interface Waiter {
  resolve(): void;
  reject(fault: Fault): void;
}

export function urgencyOf({ access }: Contract): Urgency {
  return access === "complete" ? "completion" : access === "catalog" ? "browsing" : "other";
}

/** One for all, because refusing has to cost less than serving, and a stack trace is dear. */
const BUSY = new Fault("unavailable", "The gateway is too busy. Try again shortly.", { retryAfter: 1 });

export class Admission {
  readonly #queues: Waiter[][] = URGENCIES.map(() => []);
  #waiting = 0;
  #started = 0;

  /** Undefined if the call may begin at once. Rejects if there is no room for it, or a more urgent one takes its place. */
  enter(urgency: Urgency): Promise<void> | undefined {
    if (this.#started < STARTS_PER_TURN) return this.#start();
    return new Promise((resolve, reject) => {
      this.#queues[URGENCIES.indexOf(urgency)]?.push({ resolve, reject });
      if (this.#waiting < MOST_WAITING) this.#waiting++;
      else
        this.#queues
          .findLast(({ length }) => length > 0)
          ?.pop()
          ?.reject(BUSY);
    });
  }

  #start(): undefined {
    if (this.#started++ === 0) setImmediate(() => this.#turn());
  }

  #turn(): void {
    this.#started = 0;
    for (const queue of this.#queues) {
      for (const { resolve } of queue.splice(0, STARTS_PER_TURN - this.#started)) {
        this.#waiting--;
        this.#start();
        resolve();
      }
    }
  }
}
