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
  platform?: string;
  proof?: string;
  release?: string;
  /** success, error, or a fault's code. */
  outcome: string;
  /** A checkout's status. */
  status?: string;
  resource_id?: string;
  /** The answer's messages, or the fault, without their text. */
  problems?: { code: string; path?: string }[];
  ms: number;
  trace_id?: string;
}
