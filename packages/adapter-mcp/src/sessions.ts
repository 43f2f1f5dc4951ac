// Subscriptions for clients from before 2026-07-28, which subscribe in one request and listen on another.

import { eventStream, type Reply } from "@tillgate/adapter-kit";
import { type Exchange, linked, networkOf, newSecret, type Service } from "@tillgate/operations";
import { Fault, LIMITS } from "@tillgate/protocol";
import { uriOf } from "./resources.ts";

const HEADER = "mcp-session-id";
const KEPT_MS = 7 * 24 * 3_600_000;
const MAX_STREAMS = 1024;
/** Opening one needs no identity, so one caller must not be able to take them all. */
const MAX_STREAMS_PER_ADDRESS = 128;

export interface Sessions {
  /** The header that starts one. Nothing is stored until the client subscribes. */
  start(): Record<string, string>;
  subscribe(exchange: Exchange, uri: string, wanted: boolean): Promise<void>;
  listen(exchange: Exchange): Reply;
}

export function hasSession({ headers }: Exchange): boolean {
  return headers.has(HEADER);
}

/** Whoever knows the id hears the session's notifications, so it must be one of our unguessable ones. */
function sessionOf({ headers }: Exchange): string {
  const id = headers.get(HEADER) ?? "";
  if (/^[\w-]{22}$/.test(id)) return id;
  throw new Fault("invalid_request", "This needs the Mcp-Session-Id that initialize answers with.");
}

export function sessions(service: Service): Sessions {
  const subscriptions = service.collection<string[]>("mcp-subscriptions", KEPT_MS);
  const streams = new Set<{ network: string }>();

  return {
    start: () => ({ [HEADER]: newSecret() }),

    async subscribe(exchange, uri, wanted) {
      await subscriptions.update(sessionOf(exchange), (uris) => {
        const others = uris?.filter((other) => other !== uri) ?? [];
        if (others.length < LIMITS.entries) return wanted ? [...others, uri] : others;
        throw new Fault("request_too_large", `The session has reached the limit of ${LIMITS.entries} subscriptions.`);
      });
    },

    listen(exchange) {
      const session = sessionOf(exchange);
      const stream = { network: networkOf(exchange.address) };
      if ([...streams].filter(({ network }) => network === stream.network).length >= MAX_STREAMS_PER_ADDRESS) {
        const content = `This address has reached the limit of ${MAX_STREAMS_PER_ADDRESS} open streams.`;
        throw new Fault("rate_limited", content, { retryAfter: 30 });
      }
      if (streams.size >= MAX_STREAMS) throw new Fault("unavailable", "Too many streams are open.", { retryAfter: 30 });
      const open = linked(exchange.signal, service.closing);
      return eventStream(open, (send) => {
        streams.add(stream);
        open.signal.addEventListener("abort", () => streams.delete(stream));
        // If the store fails, the stream ends, and the client opens another.
        const load = (): Promise<string[] | undefined> => subscriptions.read(session).catch(() => void open.abort());
        let uris = load();
        subscriptions.watch(session, () => (uris = load()), open.signal);
        service.watch(async (resource, id) => {
          const uri = uriOf(resource, id);
          if ((await uris)?.includes(uri))
            send({ jsonrpc: "2.0", method: "notifications/resources/updated", params: { uri } });
        }, open.signal);
      });
    },
  };
}
