// Days in the merchant's time zone.

import { Fault } from "@tillgate/protocol";
import { z } from "zod";
import { DAY_MS } from "../kernel/days.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { instantOf } from "../sale/wall-clock.ts";

export const Day = z.iso.date("must be a day, such as 2026-03-31");

/** The first and the last day. */
export interface Days {
  from?: string;
  to?: string;
}

/** `until` is the first moment after it. */
export interface Period {
  since?: number;
  until?: number;
}

export const timezoneOf = ({ business }: Runtime): string => business.timezone ?? "UTC";

export function periodOf(runtime: Runtime, { from, to }: Days): Period {
  if (from && to && to < from)
    throw new Fault("invalid_request", `The period ends on ${to}, before it begins on ${from}.`);
  const zone = timezoneOf(runtime);
  return {
    since: from ? instantOf(zone, Date.parse(from)) : undefined,
    until: to ? instantOf(zone, Date.parse(to) + DAY_MS) : undefined,
  };
}

export const isIn = ({ since = -Infinity, until = Infinity }: Period, time: number): boolean =>
  since <= time && time < until;
