// What callers did, and what came of it.
import type { Reply } from "@tillgate/adapter-kit";
import type { LostSalesView, Overview } from "@tillgate/admin-api";
import { shortId, utcDay } from "@tillgate/operations";
import { z } from "zod";
import { type AdminCall, type AdminRoute, type Handle, json, Limit, PRIVATE, queryOf } from "./route.ts";

const DAY_MS = 86_400_000;

const Calls = z.strictObject({
  limit: Limit,
  request_id: z.string().trim().optional(),
  failed: z.stringbool().optional(),
});
const Period = z.strictObject({
  days: z.coerce.number("must be a number from 1 to 365").int().min(1).max(365).default(30),
});

function periodOf({ service: { now }, exchange }: AdminCall): { from: string; to: string } {
  return { from: utcDay(now() - (queryOf(Period, exchange).days - 1) * DAY_MS), to: utcDay(now()) };
}

async function overview(call: AdminCall): Promise<Overview> {
  const { insight } = call.service;
  const { from, to } = periodOf(call);
  const [activity, sales, failures] = await Promise.all([
    insight.activitySince(from),
    call.backOffice.salesSince(from),
    insight.failuresSince(from),
  ]);
  return { from, to, activity, sales, failures };
}

async function lostSales(call: AdminCall): Promise<LostSalesView> {
  const { insight } = call.service;
  const { from, to } = periodOf(call);
  return { from, to, causes: await insight.lostSalesSince(from), searches: await insight.emptySearchesSince(from) };
}

const calls: Handle = async ({ service, actor, exchange }) => {
  const { limit, request_id, failed } = queryOf(Calls, exchange);
  const found = await service.insight.calls({ limit, requestId: request_id || undefined, onlyFailed: failed });
  if (actor.role === "manage") return { calls: found };
  return { calls: found.map((call) => ({ ...call, resource_id: call.resource_id && shortId(call.resource_id) })) };
};

async function metrics({ service }: AdminCall): Promise<Reply> {
  const headers = { ...PRIVATE, "content-type": "text/plain; version=0.0.4; charset=utf-8" };
  return { status: 200, headers, body: await service.metrics() };
}

export const INSIGHT_ROUTES: AdminRoute[] = [
  json("GET", "/overview", "view", overview),
  json("GET", "/lost-sales", "view", lostSales),
  json("GET", "/platforms", "view", async ({ service }) => ({ platforms: await service.insight.platforms() })),
  json("GET", "/calls", "view", calls),
  { method: "GET", path: "/metrics", role: "view", answer: metrics },
];
