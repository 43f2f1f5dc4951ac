// JSON-RPC with the host: through a native app's globals, the parent window, or a port that the host hands over.
import type { JsonObject, Message, Severity } from "@tillgate/protocol";
import type { HostSession } from "../boot.ts";
import { say } from "../words.ts";

interface Envelope {
  jsonrpc?: unknown;
  id?: unknown;
  method?: unknown;
  result?: { ucp?: { version?: string; status?: string }; messages?: Message[] } & JsonObject;
  error?: { code?: unknown };
}

interface Consumer {
  postMessage(message: string): void;
}

export type Result = NonNullable<Envelope["result"]>;

/** The host's answer to a request, when it is not a success. */
export class HostRefusal extends Error {
  readonly code: unknown;
  readonly isRecoverable: boolean;

  /** 2026-01-23 has only JSON-RPC's own `error`, whose text is for a programmer. */
  constructor({ result, error }: Envelope) {
    const message = result?.messages?.[0];
    super(String(message?.content ?? say("page.host.refused")));
    this.code = message?.code ?? error?.code;
    this.isRecoverable = message?.severity === "recoverable";
  }
}

const NAMES = {
  checkout: { prefix: "ec", global: "EmbeddedCheckoutProtocol" },
  cart: { prefix: "ep.cart", global: "EmbeddedCartProtocol" },
  action: { prefix: "action", global: "EmbeddedActionProtocol" },
};

export class Channel {
  readonly page: keyof typeof NAMES;
  readonly settings: HostSession;
  readonly #waiting = new Map<unknown, (answer: Envelope) => void>();
  #listening = new AbortController();
  #send: (message: object) => void = () => {};

  private constructor(page: keyof typeof NAMES, settings: HostSession) {
    this.page = page;
    this.settings = settings;
  }

  /** Undefined if the page has been opened by itself. */
  static open(page: keyof typeof NAMES, settings: HostSession): Channel | undefined {
    const name = `${NAMES[page].global}Consumer`;
    const globals = window as unknown as Record<string, Consumer> & {
      webkit?: { messageHandlers?: Record<string, Consumer> };
    };
    const consumer = globals[name] ?? globals.webkit?.messageHandlers?.[name];
    if (!consumer && window.parent === window) return undefined;
    const channel = new Channel(page, settings);
    if (consumer) channel.#useGlobals(consumer);
    else channel.#useParent();
    return channel;
  }

  /** That release has no messages for auth, session errors or totals. */
  get isFirstRelease(): boolean {
    return this.settings.version === "2026-01-23";
  }

  notify(method: string, params: object): void {
    this.#send({ jsonrpc: "2.0", method: `${NAMES[this.page].prefix}.${method}`, params });
  }

  /** It has no time limit, because a person may be deciding. Throws `HostRefusal`. */
  async request(method: string, params: object): Promise<Result> {
    const id = `${method}_${crypto.randomUUID()}`;
    const focused = document.activeElement;
    const answer = await new Promise<Envelope>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#send({ jsonrpc: "2.0", id, method: `${NAMES[this.page].prefix}.${method}`, params });
    });
    this.#waiting.delete(id);
    // A host's dialog can give the focus back to the frame, but not to the control in it.
    if (focused instanceof HTMLElement && focused !== document.body && document.activeElement === document.body) {
      focused.focus();
    }
    if (!answer.result || answer.result.ucp?.status === "error") throw new HostRefusal(answer);
    return answer.result;
  }

  upgrade(port: MessagePort): void {
    this.close();
    this.#listening = new AbortController();
    port.addEventListener("message", ({ data }) => this.#receive(data), { signal: this.#listening.signal });
    port.start();
    this.#send = (message) => port.postMessage(message);
  }

  errorResponse(code: string, content: string, severity: Severity): object {
    const messages = [{ type: "error", code, content, severity }];
    return { ucp: { version: this.settings.version, status: "error" }, messages };
  }

  /** Tells the host that the session cannot go on, and says no more. */
  fail(code: string, content: string, continue_url?: string): void {
    const error = { ...this.errorResponse(code, content, "unrecoverable"), ...(continue_url && { continue_url }) };
    if (!this.isFirstRelease) this.notify("error", { error });
    this.close();
  }

  close(): void {
    this.#listening.abort();
    this.#send = () => {};
  }

  #useGlobals(consumer: Consumer): void {
    const postMessage = (message: unknown): void =>
      this.#receive(typeof message === "string" ? JSON.parse(message) : message);
    Object.assign(window, { [NAMES[this.page].global]: { postMessage } });
    this.#send = (message) => consumer.postMessage(JSON.stringify(message));
  }

  /** Only `ready`, which holds nothing private, is sent before the parent's origin is known. */
  #useParent(): void {
    const { origins } = this.settings;
    let hostOrigin: string | undefined;
    const isAllowed = (origin: string): boolean =>
      hostOrigin ? origin === hostOrigin : origin !== "null" && (origins.includes(origin) || origins.includes("*"));
    const listen = ({ source, origin, data }: MessageEvent): void => {
      if (source !== window.parent || !isAllowed(origin)) return;
      hostOrigin = origin;
      this.#receive(data);
    };
    window.addEventListener("message", listen, { signal: this.#listening.signal });
    this.#send = (message) => window.parent.postMessage(message, hostOrigin ?? "*");
  }

  #receive(data: unknown): void {
    const message = data as Envelope | null;
    if (message?.jsonrpc !== "2.0" || message.id === undefined) return;
    if (message.method === undefined) this.#waiting.get(message.id)?.(message);
    else this.#send({ jsonrpc: "2.0", id: message.id, error: { code: -32601, message: "Method not found." } });
  }
}
