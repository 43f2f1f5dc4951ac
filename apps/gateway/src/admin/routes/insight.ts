// What callers did, and what came of it.
import type { Reply } from "@tillgate/adapter-kit";
import type { Overview } from "@tillgate/admin-api";
import { utcDay } from "@tillgate/operations";
import { z } from "zod";
import { type AdminCall, type AdminRoute, type Handle, json, Limit, PRIVATE, queryOf } from "./route.ts";

const DAY_MS = 86_400_000;

const Calls = z.strictObject({
  limit: Limit,
  request_id: z.string().trim().optional(),
  failed: z.stringbool().optional(),
});
const Period = z.strictObject({ days: z.coerce.number().int().min(1).max(365).default(30) });

async function overview({ service: { insight, now }, backOffice, exchange }: AdminCall): Promise<Overview> {
  const from = utcDay(now() - (queryOf(Period, exchange).days - 1) * DAY_MS);
  const [activity, sales, failures] = await Promise.all([
    insight.activitySince(from),
    backOffice.salesSince(from),
    insight.failuresSince(from),
  ]);
  return { from, to: utcDay(now()), activity, sales, failures };
}

const calls: Handle = async ({ service, exchange }) => {
  const { limit, request_id, failed } = queryOf(Calls, exchange);
  return { calls: await service.insight.calls({ limit, requestId: request_id || undefined, onlyFailed: failed }) };
};

async function metrics({ service }: AdminCall): Promise<Reply> {
  const headers = { ...PRIVATE, "content-type": "text/plain; version=0.0.4; charset=utf-8" };
  return { status: 200, headers, body: await service.metrics() };
}

export const INSIGHT_ROUTES: AdminRoute[] = [
  json("GET", "/overview", "view", overview),
  json("GET", "/platforms", "view", async ({ service }) => ({ platforms: await service.insight.platforms() })),
  json("GET", "/calls", "view", calls),
  { method: "GET", path: "/metrics", role: "view", answer: metrics },
];
