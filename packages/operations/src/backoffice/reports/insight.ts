// What the merchant can learn of the calls that were made. A call itself only changes memory.

import type { ActivityRow, CallView, FailureRow, PlatformView } from "@tillgate/admin-api";
import { validate } from "@tillgate/protocol";
import { z } from "zod";
import { type CallReport, redacted } from "../../kernel/insight/report.ts";
import type { Store } from "../../ports/store.ts";
import { activityOf, failuresOf, type StoredDay } from "./day.ts";
import { Funnel } from "./funnel.ts";
import { PlatformsSeen } from "./platforms.ts";
import { type CallQuery, RecentCalls } from "./recent.ts";

/** Days are YYYY-MM-DD, in UTC. */
export interface Insight {
  /** The oldest day first. */
  activitySince(firstDay: string): Promise<ActivityRow[]>;
  /** The most frequent first. */
  failuresSince(firstDay: string): Promise<FailureRow[]>;
  /** The latest first. */
  platforms(): Promise<PlatformView[]>;
  /** The latest first, and of this process only. */
  calls(query: CallQuery): Promise<CallView[]>;
}

export interface Recorder {
  insight: Insight;
  record(report: CallReport): void;
  /** Adds what has been counted to the store. What cannot be written is kept for the next time. */
  write(): Promise<void>;
}

const Period = z.object({ from: z.iso.date() });

export function recorder(store: Store, now: () => number): Recorder {
  const funnel = new Funnel(store);
  const platforms = new PlatformsSeen(store);
  const recent = new RecentCalls();

  // A read during a write would see the counts that are on their way twice, or not at all.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  }
  const since = (from: string): Promise<[string, StoredDay][]> =>
    inTurn(() => funnel.since(validate(Period, { from }).from, now()));

  return {
    insight: {
      activitySince: async (firstDay) => (await since(firstDay)).flatMap(([name, day]) => activityOf(name, day)),
      failuresSince: async (firstDay) => failuresOf((await since(firstDay)).map(([, day]) => day)),
      platforms: () => inTurn(() => platforms.list()),
      calls: async (query) => recent.find(query),
    },
    record(report) {
      const call = redacted(report, now());
      recent.add(call);
      funnel.count(report, call);
      platforms.count(report, call.at);
    },
    write: () =>
      inTurn(async () => {
        await funnel.write();
        await platforms.write(now());
      }),
  };
}
