// What an admin route is, and how one reads its request.
import { jsonBody, jsonReply, type Reply } from "@tillgate/adapter-kit";
import type { Role, TokenHolder } from "@tillgate/admin-api";
import type { Actor, BackOffice, Exchange, Page, Service } from "@tillgate/operations";
import { validate } from "@tillgate/protocol";
import { z } from "zod";

export type AdminActor = Actor & { by: TokenHolder };

export interface AdminCall {
  service: Service;
  actor: AdminActor;
  /** It records each change in the audit log, under this call's actor. */
  backOffice: BackOffice;
  exchange: Exchange;
}

/** `id` is the path's `:id`, and empty for a path without one. */
export type Handle<Result = unknown> = (call: AdminCall, id: string) => Promise<Result>;

export interface AdminRoute {
  method: "GET" | "POST";
  /** Below `/admin`. */
  path: string;
  /** The least that may call it. */
  role: Role;
  answer: Handle<Reply>;
}

export const PRIVATE = { "cache-control": "no-store" };

export function json(method: AdminRoute["method"], path: string, role: Role, handle: Handle): AdminRoute {
  return { method, path, role, answer: async (call, id) => jsonReply(200, await handle(call, id), PRIVATE) };
}

export const Limit = z.coerce.number().int().min(1).max(200).default(50);
export const Paging = z.strictObject({ limit: Limit, cursor: z.string().optional() });
export const Search = Paging.extend({ q: z.string().trim().max(200).optional() });

export const bodyOf = (exchange: Exchange): unknown => (exchange.body.length > 0 ? jsonBody(exchange) : {});

export const keyOf = ({ headers }: Exchange): string | undefined => headers.get("idempotency-key") || undefined;

export function queryOf<Schema extends z.ZodType>(schema: Schema, { url }: Exchange): z.output<Schema> {
  return validate(schema, Object.fromEntries(url.searchParams));
}

export function listing<Schema extends z.ZodType>(
  member: string,
  schema: Schema,
  list: (backOffice: BackOffice, query: z.output<Schema>) => Promise<Page<unknown>>,
): Handle {
  return async ({ backOffice, exchange }) => {
    const { entries, cursor } = await list(backOffice, queryOf(schema, exchange));
    return { [member]: entries, cursor };
  };
}
