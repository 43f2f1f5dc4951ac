// The latest calls of this process.
import type { CallView } from "@tillgate/admin-api";
import type { RedactedCall } from "../../kernel/insight/report.ts";

const KEPT_CALLS = 2000;

export interface CallQuery {
  requestId?: string;
  /** Faults, errors, completions that gave no order, and checkouts that met an obstacle. */
  onlyFailed?: boolean;
  limit: number;
}

/** A completion that is still in progress may yet give an order. */
export function hasFailed({ operation, outcome, status }: RedactedCall): boolean {
  if (outcome !== "success") return true;
  return operation === "complete_checkout" && status !== "completed" && status !== "complete_in_progress";
}

export class RecentCalls {
  readonly #ring: { call: RedactedCall; isFailure: boolean }[] = [];
  #next = 0;

  add(call: RedactedCall, metObstacle: boolean): void {
    this.#ring[this.#next] = { call, isFailure: metObstacle || hasFailed(call) };
    this.#next = (this.#next + 1) % KEPT_CALLS;
  }

  find({ requestId, onlyFailed, limit }: CallQuery): CallView[] {
    return [...this.#ring.slice(this.#next), ...this.#ring.slice(0, this.#next)]
      .reverse()
      .filter(
        ({ call, isFailure }) =>
          (requestId === undefined || call.request_id === requestId) && (!onlyFailed || isFailure),
      )
      .slice(0, limit)
      .map(({ call }) => ({ ...call, at: new Date(call.at).toISOString() }));
  }
}
