// Keeps one connection listening on a channel, through restarts of the server.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { clientConfig } from "./pool.ts";

const RECONNECT_MS = 250;

/** A connection that only listens would never notice that the network has dropped it. */
const HEARTBEAT_MS = 10_000;

export type Hearer = (payload: string) => void;

interface Line {
  client: pg.Client;
  ending: AbortController;
}

async function connect(url: string, channel: string, hear: Hearer): Promise<Line> {
  const client = new pg.Client(clientConfig(url));
  const ending = new AbortController();
  client.on("error", () => ending.abort());
  client.on("notification", ({ payload = "" }) => hear(payload));
  try {
    await client.connect();
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
    return { client, ending };
  } catch (error) {
    void client.end();
    throw error;
  }
}

/** Returns once the line is dead, or has been told to end. */
async function hold({ client, ending }: Line): Promise<void> {
  try {
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { signal: ending.signal });
      await client.query("select 1");
    }
  } catch {
    void client.end();
  }
}

/** Resolves once it is listening, with the function that stops it. What is sent while it reconnects is not heard. */
export async function listen(url: string, channel: string, hear: Hearer): Promise<() => void> {
  let line: Line | undefined = await connect(url, channel, hear);
  let isStopped = false;

  async function stayConnected(): Promise<void> {
    for (;;) {
      if (line) await hold(line);
      if (!isStopped) await sleep(RECONNECT_MS);
      if (isStopped) return;
      line = await connect(url, channel, hear).catch(() => undefined);
      if (isStopped) return void line?.client.end();
    }
  }

  void stayConnected();
  return () => {
    isStopped = true;
    line?.ending.abort();
  };
}
