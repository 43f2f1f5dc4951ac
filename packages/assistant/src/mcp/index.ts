// An MCP server that the merchant has attached: when its tools are asked for, and what its failure may cost.
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "@tillgate/operations";
import type { Restriction } from "../access.ts";
import type { AnyAssistantTool } from "../tool.ts";
import { Link } from "./link.ts";
import type { McpSettings } from "./settings.ts";
import { type Call, offer } from "./tools.ts";

export type { McpSettings };

export type AttachedServer = Restriction & {
  name: string;
  /** Never rejects: a server that is down has none. */
  tools(): Promise<AnyAssistantTool[]>;
  close(): Promise<void>;
};

/** How long a message waits for the list. A slower server's tools are there for a later message. */
const WAIT_MS = 3000;
/** Not every server announces its changes. */
const LIST_TTL_MS = 5 * 60_000;
const FAILURE_TTL_MS = 15_000;

/** Only the kind and code, since a message may quote the URL, a key or a buyer's words. */
function reasonOf(error: unknown): string {
  const { name, code, cause } = error as Error & { code?: unknown; cause?: { code?: unknown } };
  return [name, cause?.code ?? code].filter((part) => part !== undefined).join(" ");
}

export function attachServer(settings: McpSettings, log: Logger): AttachedServer {
  const { name, access, platforms } = settings;
  let link: Promise<Link> | undefined;
  let tools: AnyAssistantTool[] = [];
  let freshUntil = 0;
  let downUntil = 0;
  /** While the list is being read, what a message waits for. */
  let reading: Promise<unknown> | undefined;
  /** It has let a message wait in vain, and none waits for it again until it has answered. */
  let isSlow = false;
  let isClosed = false;

  function expire(): void {
    freshUntil = 0;
  }

  function fail(reason: string): void {
    if (isClosed || Date.now() < downUntil) return;
    tools = [];
    downUntil = Date.now() + FAILURE_TTL_MS;
    expire();
    void link?.then(
      (open) => open.reset(),
      () => {},
    );
    log.warn({ server: name, reason }, "An attached MCP server is unavailable");
  }

  function linked(): Promise<Link> {
    const events = { onListChanged: expire, onLost: () => fail("Its process has ended") };
    link ??= import("./connection.ts").then(({ Connection }) => new Link(Connection, settings, events));
    return link;
  }

  const call: Call = async (tool, args, signal) => {
    const unavailable = `The server ${name} is unavailable.`;
    if (Date.now() < downUntil) throw new Error(unavailable);
    try {
      return await (await linked()).use((connection) => connection.call(tool, args, signal));
    } catch (error) {
      // One call does not show that the server is down. The next message's listing will.
      expire();
      signal.throwIfAborted();
      log.warn({ server: name, tool, reason: reasonOf(error) }, "A call to an attached MCP server failed");
      throw new Error(unavailable);
    }
  };

  async function read(): Promise<void> {
    // Set first, so that a change which is announced meanwhile is not lost.
    freshUntil = Date.now() + LIST_TTL_MS;
    try {
      const offered = offer(await (await linked()).use((connection) => connection.list()), settings, call);
      tools = offered.tools;
      isSlow = false;
      const { leftOut } = offered;
      if (leftOut.length > 0) log.warn({ server: name, leftOut }, "Tools of an attached MCP server are left out");
    } catch (error) {
      // A timeout shorter than the wait is a wait in vain too.
      isSlow ||= /timed out|timeout/i.test(String(error));
      fail(reasonOf(error));
    } finally {
      reading = undefined;
    }
  }

  async function readBriefly(): Promise<void> {
    const done = read();
    // Loading the SDK is not the server's delay.
    await Promise.allSettled([linked()]);
    if (await Promise.race([done, sleep(WAIT_MS, true, { ref: false })])) {
      isSlow = true;
      tools = [];
    }
  }

  return {
    name,
    access,
    platforms,
    async tools() {
      if (!isClosed && Date.now() >= Math.max(freshUntil, downUntil)) reading ??= readBriefly();
      if (!isSlow) await reading;
      return isClosed ? [] : [...tools];
    },
    async close() {
      isClosed = true;
      await (await link)?.close();
    },
  };
}
