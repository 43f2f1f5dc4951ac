// Server-sent events, as both MCP and A2A stream them.
import type { Reply } from "./exchange.ts";

/** Proxies close a connection that stays silent. */
const KEEP_ALIVE_MS = 15_000;

export const EVENT_STREAM_HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-cache, no-transform",
  "x-accel-buffering": "no",
};

export function eventFrame(data: unknown): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

/** Streams what `produce` sends, until `open` aborts. It is aborted when the client goes away. */
export function eventStream(open: AbortController, produce: (send: (data: unknown) => void) => void): Reply {
  let canceled = false;
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      if (open.signal.aborted) return controller.close();
      const write = (text: string): void => void (open.signal.aborted || controller.enqueue(Buffer.from(text)));
      const keepAlive = setInterval(() => write(": keep-alive\n\n"), KEEP_ALIVE_MS);
      open.signal.addEventListener("abort", () => {
        clearInterval(keepAlive);
        if (!canceled) controller.close();
      });
      write(": open\n\n");
      produce((data) => write(eventFrame(data)));
    },
    cancel() {
      canceled = true;
      open.abort();
    },
  });
  return { status: 200, headers: EVENT_STREAM_HEADERS, body };
}
