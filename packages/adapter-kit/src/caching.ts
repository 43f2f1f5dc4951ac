// ETags and conditional requests. hono's `etag` works on a `Response`, which an adapter never makes.
import { digestOf, type Exchange, PUBLIC_MAX_AGE_SECONDS } from "@tillgate/operations";
import { jsonReply, type Reply } from "./exchange.ts";

export const etagOf = (body: Reply["body"]): string => `"${digestOf(body).slice(0, 27)}"`;

export function withEtag(reply: Reply, etag = etagOf(reply.body)): Reply {
  return { ...reply, headers: { ...reply.headers, etag } };
}

/** As RFC 9110 has it for If-Match, where a weak tag matches nothing. */
export function matchesStrongly(header: string, etag: string): boolean {
  return header === "*" || header.split(",").some((tag) => tag.trim() === etag);
}

/** 304 if the caller already holds this reply. The comparison is weak, as RFC 9110 has it for If-None-Match. */
export function unlessHeld(exchange: Exchange, reply: Reply): Reply {
  const held = exchange.headers.get("if-none-match")?.split(",") ?? [];
  if (!held.some((tag) => ["*", reply.headers.etag].includes(tag.trim().replace(/^W\//, "")))) return reply;
  const { "content-type": _, ...headers } = reply.headers;
  return { status: 304, headers };
}

const PUBLIC = { "cache-control": `public, max-age=${PUBLIC_MAX_AGE_SECONDS}`, "access-control-allow-origin": "*" };

function served(reply: Reply): (exchange: Exchange) => Reply {
  const tagged = withEtag(reply);
  return (exchange) => unlessHeld(exchange, tagged);
}

/** Serves a document that anyone may read and cache, from any origin. */
export function publicDocument(document: unknown, headers: Record<string, string> = {}): (exchange: Exchange) => Reply {
  return served(jsonReply(200, document, { ...PUBLIC, ...headers }));
}

export function publicText(body: string, contentType: string): (exchange: Exchange) => Reply {
  return served({ status: 200, headers: { ...PUBLIC, "content-type": contentType }, body });
}
