// One session's side of the conversation: handshake, requests, notifications and ending. It touches no DOM.
import { type Delegation, WINDOW_OPEN } from "./delegations.ts";
import { launch, type ParameterNames, pageUrl } from "./launch.ts";
import { PageLoad } from "./page-load.ts";
import * as rpc from "./rpc.ts";
import type { Ending, HostedSession, Listener, PageLink, Resource, SessionOptions } from "./types.ts";

export interface Capability {
  /** The member of `params` that holds the resource. */
  member: string;
  methodPrefix: string;
  parameters: ParameterNames;
  /** The methods of all its delegations, with a handler or without. */
  requests: readonly string[];
  delegations: ReadonlyMap<string, Delegation>;
  initialState(delegated: readonly string[]): rpc.Members;
}

type Respond = (outcome: rpc.Outcome, transfer?: MessagePort[]) => void;

const outOfOrder = (problem: string): rpc.EmbeddedError => new rpc.EmbeddedError("invalid_state_error", problem);

export class Host<Shown extends Resource> implements HostedSession<Shown, string> {
  readonly url: string;
  readonly ended: Promise<Ending<Shown>>;
  resource: Shown;
  readonly #version: string;
  readonly #continueUrl: string | undefined;
  readonly #requested: string[];
  readonly #options: SessionOptions;
  readonly #link: PageLink;
  readonly #capability: Capability;
  readonly #report: (error: unknown) => void;
  readonly #listeners = new Set<{ event: string; listener: Listener<Shown> }>();
  #settle!: (ending: Ending<Shown>) => void;
  #page = new PageLoad();
  #isCompleted = false;
  #isOver = false;

  constructor(resource: Shown, options: SessionOptions, link: PageLink, capability: Capability) {
    const { url, requested } = launch(resource, capability.parameters, [...capability.delegations.keys()], options);
    this.url = url;
    this.resource = resource;
    this.#version = resource.ucp.version;
    this.#continueUrl = resource.continue_url;
    this.#requested = requested;
    this.#options = options;
    this.#link = link;
    this.#capability = capability;
    this.#report = options.onError ?? console.error;
    this.ended = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#awaitReady();
  }

  get delegated(): readonly string[] {
    return this.#page.delegated;
  }

  on(event: string, listener: Listener<Shown>): () => void {
    const entry = { event, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  close(): void {
    this.#end({ status: "closed" });
  }

  receive(message: unknown): void {
    this.#receive(message, undefined);
  }

  #receive(data: unknown, port: MessagePort | undefined): void {
    const call = rpc.readCall(data);
    if (!call || this.#isOver) return;
    const responder =
      (id: rpc.Call["id"] | null): Respond =>
      (outcome, transfer = []) => {
        const message = rpc.reply(this.#version, id, outcome);
        if (port) port.postMessage(message);
        else this.#link.send(message, transfer);
      };
    if (call instanceof rpc.RpcError) {
      responder(null)(call);
      return;
    }

    const { id, method, params } = call;
    const { methodPrefix } = this.#capability;
    const name = typeof method === "string" && method.startsWith(methodPrefix) ? method.slice(methodPrefix.length) : "";
    const isOpen = this.#page.phase === "open" && port === this.#page.port;
    if (id === undefined) {
      // A page that cannot even shake hands may still say why.
      if (name === "error") this.#endAsReported(params);
      else if (isOpen) this.#notify(name, params);
      return;
    }
    const respond = responder(id);
    if (typeof method !== "string") respond(new rpc.RpcError(rpc.RPC.request, "Invalid request: it has no method."));
    else if (name === "ready") this.#shakeHands(params, port, respond);
    else if (name !== "auth" && !this.#capability.requests.includes(name)) {
      respond(new rpc.RpcError(rpc.RPC.method, "Method not found."));
    } else if (!isOpen) respond(outOfOrder("No handshake has been completed on this channel."));
    else if (name === "auth") void this.#answer(async () => ({ credential: await this.#credential(params) }), respond);
    else void this.#answer(() => this.#delegate(name.replace(/_request$/, ""), params), respond);
  }

  #awaitReady(): void {
    const timeout = new rpc.EmbeddedError("timeout_error", "The business's page did not answer in time.");
    this.#page.timer = setTimeout(() => this.#fail(timeout), this.#options.handshakeTimeoutMs ?? 30_000);
  }

  #shakeHands({ delegate, auth }: rpc.Members, port: MessagePort | undefined, respond: Respond): void {
    if (!Array.isArray(delegate) || !(auth === undefined || auth === null || rpc.isMembers(auth))) {
      respond(rpc.invalidParams("delegate must be a list, and auth an object"));
      return;
    }
    const conclude: Respond = (outcome) => {
      respond(outcome);
      if (outcome instanceof Error) this.#fail(outcome);
      else this.#page.phase = "open";
    };
    if (port && this.#page.phase !== "waiting") {
      conclude(outOfOrder("The handshake has been made already."));
      return;
    }
    if (!port) {
      // A reloaded page says `ready` before its frame reports the load, so the message is the only sign of it.
      this.#page.end();
      this.#page = new PageLoad();
      if (this.#options.upgrade) {
        this.#upgrade(respond);
        return;
      }
    }
    const page = this.#page;
    clearTimeout(page.timer);
    page.delegated = this.#requested.filter((name) => delegate.includes(name));
    const state = this.#capability.initialState(page.delegated);
    if (!auth) {
      conclude(rpc.plain(state));
      return;
    }
    page.phase = "authorizing";
    void this.#answer(async () => ({ ...state, credential: await this.#credential(auth) }), conclude);
  }

  #upgrade(respond: Respond): void {
    const { port1, port2 } = new MessageChannel();
    const page = this.#page;
    page.port = port1;
    port1.addEventListener("message", (event) => this.#receive((event as MessageEvent).data, port1), {
      signal: page.over.signal,
    });
    port1.start();
    this.#awaitReady();
    respond({ upgrade: { port: port2 } }, [port2]);
  }

  /** A page that has gone gets no answer: its successor may have used the same id for something else. */
  async #answer(work: () => Promise<rpc.Members>, respond: Respond): Promise<void> {
    const { signal } = this.#page.over;
    const outcome = await work()
      .then(rpc.plain)
      .catch((error) => rpc.failureOf(error, this.#report));
    if (!signal.aborted) respond(outcome);
  }

  async #credential({ type }: rpc.Members): Promise<string> {
    if (type !== undefined && typeof type !== "string") throw rpc.invalidParams("type must be a string");
    const credential = await this.#options.auth?.(type, { signal: this.#page.over.signal });
    if (credential) return credential;
    throw new rpc.EmbeddedError("not_supported_error", "The host has no credential of this type.");
  }

  async #delegate(name: string, params: rpc.Members): Promise<rpc.Members> {
    const { delegated, asking, over } = this.#page;
    const delegation = delegated.includes(name) ? this.#capability.delegations.get(name) : undefined;
    if (!delegation) throw new rpc.EmbeddedError("not_supported_error", `The delegation ${name} was not agreed.`);
    // A confirmation still has links to open.
    if (name === WINDOW_OPEN) return delegation(params, { signal: over.signal });
    if (this.#isCompleted) throw outOfOrder("The session is completed.");
    if (asking.has(name)) throw new rpc.EmbeddedError("not_allowed_error", "The buyer is being asked already.");
    asking.add(name);
    return delegation(params, { signal: over.signal }).finally(() => asking.delete(name));
  }

  #notify(name: string, params: rpc.Members): void {
    const resource = params[this.#capability.member];
    const isChange = name.endsWith(".change");
    if (!rpc.isMembers(resource) || typeof resource.id !== "string") return;
    if (!isChange && name !== "start" && name !== "complete") return;
    this.resource = resource as Shown;
    if (name === "complete") {
      this.#isCompleted = true;
      this.#settle({ status: "completed", resource: this.resource });
    }
    for (const { event, listener } of [...this.#listeners]) {
      try {
        if (event === name || (isChange && event === "change")) listener(this.resource, name);
      } catch (error) {
        this.#report(error);
      }
    }
  }

  #endAsReported(params: rpc.Members): void {
    // The prose of 2026-04-08 has the error's members directly in `params`, and its schema has them under `error`.
    const error = rpc.isMembers(params.error) ? params.error : params;
    this.#end({ status: "error", messages: rpc.messagesIn(error), continue_url: pageUrl(error.continue_url)?.href });
  }

  #fail(error: rpc.EmbeddedError | rpc.RpcError): void {
    const failure = error instanceof rpc.EmbeddedError ? error : outOfOrder(error.message);
    this.#end({ status: "error", messages: [rpc.messageOf(failure)], continue_url: this.#continueUrl });
  }

  #end(ending: Ending<Shown>): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#settle(ending);
    this.#page.end();
    this.#link.tearDown();
  }
}
