// What callers did, and what came of it.
import type { DailyRow, SalesRow } from "./sales.ts";

export interface ActivityRow extends DailyRow {
  searches: number;
  carts: number;
  checkouts: number;
}

/** A reason for which a checkout was not started or not completed. */
export interface FailureRow {
  /** A message's or a fault's code. */
  code: string;
  stage: "create" | "complete";
  count: number;
  last_at: string;
  last_request_id: string;
}

export interface Overview {
  /** The first and the last day. */
  from: string;
  to: string;
  activity: ActivityRow[];
  sales: SalesRow[];
  /** The most frequent first. */
  failures: FailureRow[];
}

/** What an obstacle was about. */
export interface Subject {
  /** One that the shop does not know has no title, and its id is left out or masked where it could be personal. */
  item?: { id?: string; title?: string };
  /** An ISO code. */
  country?: string;
}

export interface Loss {
  count: number;
  /** One for each currency. A sale that was refused before it was priced adds nothing. */
  amounts: { amount: number; currency: string }[];
}

/** The sales of one platform that were lost to one cause, over one item or country. */
export interface LostCase extends Subject, Loss {
  /** A profile's URL, `guest`, or `other` for all that found no room of their own. */
  platform: string;
  /** Otherwise the name is only the caller's claim. */
  proven: boolean;
  /** The shop's or an extension's own, where the cause is `other`. */
  code?: string;
  last_at: string;
  last_request_id: string;
}

export interface LostCause extends Loss {
  /** Such as `out_of_stock`. */
  cause: string;
  title: string;
  /** What the merchant can do, in one sentence. */
  cure: string;
  /** The most frequent first. They add up to the cause's figures. */
  cases: LostCase[];
}

export interface EmptySearch {
  /** Absent for all those whose words were not kept. */
  query?: string;
  /** It also had filters, which may be why. */
  filtered: boolean;
  count: number;
  last_at: string;
}

export interface LostSalesView {
  /** The first and the last day. */
  from: string;
  to: string;
  /** The most frequent first. A sale is under one cause only. */
  causes: LostCause[];
  /** Those that found nothing, the most frequent first, of the last 30 days at most. */
  searches: EmptySearch[];
}

export interface PlatformView {
  platform: string;
  /** Of its latest call, unless that was unproven and an earlier one was proven. */
  proof: string;
  release: string;
  capabilities: string[];
  transports: string[];
  calls: number;
  first_seen_at: string;
  last_seen_at: string;
}

/** It holds nothing that a buyer wrote, and no body. */
export interface CallView {
  request_id: string;
  at: string;
  operation: string;
  transport: string;
  /** With the proof `none`, it is only what the call named. */
  platform?: string;
  proof?: string;
  release?: string;
  /** success, error, or a fault's code. */
  outcome: string;
  /** A checkout's status. */
  status?: string;
  resource_id?: string;
  /** The answer's messages, or the fault, without their text. */
  problems?: ({ code: string; path?: string } & Subject)[];
  ms: number;
  trace_id?: string;
}
