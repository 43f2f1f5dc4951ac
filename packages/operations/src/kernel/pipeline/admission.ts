// Past saturation, keeps the wait short and decides who is served. It paces how many calls begin in each turn of the
// event loop, and does not count those under way, because a call that waits for a shop or a model uses no CPU.
import { type Contract, Fault } from "@tillgate/protocol";

const PLACES_PER_TURN = 32;
const MOST_WAITING = 256;

/** The first is served first, and refused last. */
const URGENCIES = ["completion", "other", "browsing"] as const;
export type Urgency = (typeof URGENCIES)[number];

/** A search takes several places, because a completion needs a turn for each of its steps, and so gains from short ones. */
const PLACES: Record<Urgency, number> = { completion: 1, other: 1, browsing: 4 };

interface Waiter {
  urgency: Urgency;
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
  #taken = 0;

  /** Undefined if the call may begin at once. Rejects if there is no room for it, or a more urgent one takes its place. */
  enter(urgency: Urgency): Promise<void> | undefined {
    if (this.#taken < PLACES_PER_TURN) return this.#start(urgency);
    return new Promise((resolve, reject) => {
      this.#queues[URGENCIES.indexOf(urgency)]?.push({ urgency, resolve, reject });
      if (this.#waiting < MOST_WAITING) this.#waiting++;
      else
        this.#queues
          .findLast(({ length }) => length > 0)
          ?.pop()
          ?.reject(BUSY);
    });
  }

  /** The fault that `enter` would reject a catalog call with at once, if it would. */
  get refusalOfBrowsing(): Fault | undefined {
    return this.#waiting === MOST_WAITING ? BUSY : undefined;
  }

  #start(urgency: Urgency): undefined {
    if (this.#taken === 0) setImmediate(() => this.#turn());
    this.#taken += PLACES[urgency];
  }

  #turn(): void {
    this.#taken = 0;
    while (this.#taken < PLACES_PER_TURN) {
      const next = this.#queues.find(({ length }) => length > 0)?.shift();
      if (!next) return;
      this.#waiting--;
      this.#start(next.urgency);
      next.resolve();
    }
  }
}
