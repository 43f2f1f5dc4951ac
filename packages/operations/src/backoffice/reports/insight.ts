// What the merchant can learn of the calls that were made. A call itself only changes memory.

import type { ActivityRow, CallView, EmptySearch, FailureRow, LostCause, PlatformView } from "@tillgate/admin-api";
import { validate } from "@tillgate/protocol";
import { z } from "zod";
import { type CallReport, redacted } from "../../kernel/insight/report.ts";
import type { Store } from "../../ports/store.ts";
import { activityOf, failuresOf, type StoredDay } from "./day.ts";
import { EmptySearches } from "./empty-searches.ts";
import { Funnel } from "./funnel.ts";
import { LostSales } from "./lost/lost-sales.ts";
import { obstacleIn } from "./lost/obstacles.ts";
import { nameSubjects } from "./lost/subjects.ts";
import { PlatformsSeen } from "./platforms.ts";
import { type CallQuery, RecentCalls } from "./recent.ts";

/** Days are YYYY-MM-DD, in UTC. */
export interface Insight {
  /** The oldest day first. */
  activitySince(firstDay: string): Promise<ActivityRow[]>;
  /** The most frequent first. */
  failuresSince(firstDay: string): Promise<FailureRow[]>;
  /** The most frequent first. */
  lostSalesSince(firstDay: string): Promise<LostCause[]>;
  /** The most frequent first, and of the last 30 days at most. */
  emptySearchesSince(firstDay: string): Promise<EmptySearch[]>;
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
  const lostSales = new LostSales(store);
  const emptySearches = new EmptySearches(store);
  const platforms = new PlatformsSeen(store);
  const recent = new RecentCalls();

  // A read during a write would see the counts that are on their way twice, or not at all.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  }
  const dayOf = (from: string): string => validate(Period, { from }).from;
  const since = (from: string): Promise<[string, StoredDay][]> => inTurn(() => funnel.since(dayOf(from), now()));

  return {
    insight: {
      activitySince: async (firstDay) => (await since(firstDay)).flatMap(([name, day]) => activityOf(name, day)),
      failuresSince: async (firstDay) => failuresOf((await since(firstDay)).map(([, day]) => day)),
      lostSalesSince: (firstDay) => inTurn(() => lostSales.since(dayOf(firstDay), now())),
      emptySearchesSince: (firstDay) => inTurn(() => emptySearches.list(dayOf(firstDay), now())),
      platforms: () => inTurn(() => platforms.list()),
      calls: async (query) => recent.find(query),
    },
    record(report) {
      const call = redacted(report, now());
      nameSubjects(call, report);
      recent.add(call, call.problems !== undefined && obstacleIn(report) !== undefined);
      funnel.count(report, call);
      lostSales.count(report, call.at);
      emptySearches.count(report, call.at);
      platforms.count(report, call.at);
    },
    write: () =>
      inTurn(async () => {
        await funnel.write();
        await platforms.write(now());
        await emptySearches.write();
        await lostSales.write(now());
      }),
  };
}
