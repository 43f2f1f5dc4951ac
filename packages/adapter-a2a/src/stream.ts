// Sends a stream of JSON-RPC responses as server-sent events.

import { EVENT_STREAM_HEADERS, eventFrame, eventStream, type Reply } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { linked } from "@tillgate/operations";
import type { Agent } from "./agent.ts";

/** Throws whatever comes before the first event, while there is still a status to give it. */
export async function streamReply(
  service: Service,
  exchange: Exchange,
  agent: Agent,
  events: AsyncGenerator<unknown>,
): Promise<Reply> {
  const first = await events.next();
  // A lone message is complete, so it can be signed like any other answer.
  if (!agent.streamsTask) return { status: 200, headers: EVENT_STREAM_HEADERS, body: eventFrame(first.value) };

  const open = linked(exchange.signal);
  return eventStream(open, async (send) => {
    try {
      send(first.value);
      for await (const event of events) send(event);
    } catch (err) {
      service.log.warn({ request_id: exchange.requestId, err }, "a task's stream ended early");
    } finally {
      open.abort();
    }
  });
}
