// One session with an MCP server. Only this file runs the SDK, so it is loaded on first use.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  McpError,
  PaginatedResultSchema,
  type Tool,
  ToolListChangedNotificationSchema,
  ToolSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { McpSettings } from "./settings.ts";

const MAX_PAGES = 50;
const FAREWELL_MS = 1000;

/** The SDK's `listTools` refuses a whole page for one faulty tool. */
const Page = PaginatedResultSchema.extend({ tools: z.array(ToolSchema.optional().catch(undefined)) });

export interface ConnectionEvents {
  onListChanged(): void;
  /** The server's process has ended by itself. */
  onLost(): void;
}

function transportFor({
  url,
  headers,
  command = "",
  args,
  env,
  cwd,
}: McpSettings): StreamableHTTPClientTransport | StdioClientTransport {
  if (url) return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  // What it prints may hold its keys or a buyer's words, so it stays out of the gateway's log.
  return new StdioClientTransport({ command, args, env, cwd, stderr: "ignore" });
}

export class Connection {
  readonly #client = new Client({ name: "tillgate", version: "1" });
  readonly #transport: ReturnType<typeof transportFor>;
  readonly #timeout: number;
  readonly #ready: Promise<void>;
  readonly #requests = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(settings: McpSettings, { onListChanged, onLost }: ConnectionEvents) {
    this.#timeout = settings.timeoutMs;
    this.#transport = transportFor(settings);
    // After a failed handshake the SDK starts to end the child without waiting. Our own close must wait for that.
    const end = this.#transport.close.bind(this.#transport);
    let ending: Promise<void> | undefined;
    this.#transport.close = () => (ending ??= end());
    this.#client.setNotificationHandler(ToolListChangedNotificationSchema, onListChanged);
    this.#ready = this.#open(onLost);
  }

  async #open(onLost: () => void): Promise<void> {
    // The SDK's own timeout leaves out the notification that ends the handshake.
    const signal = AbortSignal.timeout(this.#timeout);
    const expired = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    await Promise.race([this.#client.connect(this.#transport, { timeout: this.#timeout }), expired]);
    this.#client.onclose = () => {
      if (!this.#isClosing) onLost();
    };
  }

  #track<Result>(send: () => Promise<Result>): Promise<Result> {
    const request = this.#ready.then(send).finally(() => this.#requests.delete(request));
    this.#requests.add(request);
    return request;
  }

  /** An entry that is not a tool by MCP's schema is undefined. */
  list(): Promise<(Tool | undefined)[]> {
    return this.#track(async () => {
      const tools: (Tool | undefined)[] = [];
      let cursor: string | undefined;
      for (let pages = 0; pages < MAX_PAGES; pages++) {
        const request = { method: "tools/list", params: { cursor } };
        const page = await this.#client.request(request, Page, { timeout: this.#timeout });
        tools.push(...page.tools);
        cursor = page.nextCursor;
        if (cursor === undefined) return tools;
      }
      throw Object.assign(new Error("The list of tools does not end."), { code: "TOO_MANY_PAGES" });
    });
  }

  call(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    const request = { method: "tools/call", params: { name, arguments: args } };
    return this.#track(() =>
      this.#client.request(request, CallToolResultSchema, { signal, timeout: this.#timeout }).catch((error) => {
        const isOurs = [ErrorCode.ConnectionClosed, ErrorCode.RequestTimeout].includes(error.code);
        if (!(error instanceof McpError) || isOurs) throw error;
        // The server is well, and has refused this call: the model may be able to correct it.
        return { isError: true, content: [{ type: "text", text: error.message }] };
      }),
    );
  }

  /** MCP answers 404 for a session that has ended, and some servers 400. Either way the request was not run. */
  hasExpired(error: unknown): boolean {
    const hasSession = "sessionId" in this.#transport && this.#transport.sessionId !== undefined;
    return hasSession && error instanceof StreamableHTTPError && (error.code === 404 || error.code === 400);
  }

  /** Lets the requests under way end first. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#requests);
    await this.close();
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      // A session that cannot be ended runs out by itself.
      const farewell = this.#transport.terminateSession().catch(() => {});
      await Promise.race([farewell, sleep(FAREWELL_MS, undefined, { ref: false })]);
    }
    await this.#transport.close();
  }
}
