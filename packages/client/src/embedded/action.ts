// The platform's half of a payment's action: whether its page may be loaded, the handshake, and how it ends.
import type { Checkout, Message } from "../types.ts";
import { pageUrl } from "./launch.ts";
import * as rpc from "./rpc.ts";
import type { PageLink } from "./types.ts";

const EXTENSION = "dev.ucp.common.payment.authentication";

/** By type. A bank gives the buyer ten minutes, and collecting device data takes seconds. */
const KINDS = {
  "dev.ucp.common.payment.device_data_collection": { isVisible: false, timeoutMs: 15_000 },
  "dev.ucp.common.payment.three_ds_challenge": { isVisible: true, timeoutMs: 600_000 },
};
const HANDSHAKE_MS = 30_000;

export interface PaymentAction {
  type: keyof typeof KINDS;
  id: string;
  config: { payment_instrument_id: string; url: string };
}

export interface ActionOptions {
  checkout: Checkout;
  /** One of `paymentActions(checkout)`. */
  action: PaymentAction;
  /** Where this payment handler's pages may be, which you must know from elsewhere than the action. */
  allowedOrigins: readonly string[] | ((handler: { name: string; id: string }) => readonly string[]);
  /** By default 600,000 for a challenge, and 15,000 for device data. It ends sooner if the checkout expires. */
  timeoutMs?: number;
  /** By default 30,000. */
  handshakeTimeoutMs?: number;
}

/** None says whether the payment has succeeded. Only the checkout does. */
export type ActionEnding = { status: "done" } | { status: "error"; messages: Message[] } | { status: "closed" };

export interface ActionSession {
  /** The page to load. */
  readonly url: string;
  /** False for device data, which the buyer must not see. */
  readonly isVisible: boolean;
  /** It never rejects. The page has been removed by then. */
  readonly ended: Promise<ActionEnding>;
  /** For a buyer who dismisses it. */
  close(): void;
}

export interface HostedAction extends ActionSession {
  /** Takes a message or its JSON. Check first that it comes from the origin of `url`. */
  receive(message: unknown): void;
}

const listOf = <Item>(value: Item[] | undefined): Item[] => (Array.isArray(value) ? value : []);

/** Those that are outstanding, in the order in which to present them. */
export function paymentActions({ actions }: Checkout): PaymentAction[] {
  return (Object.keys(KINDS) as PaymentAction["type"][]).flatMap((type) =>
    listOf(actions?.[type] as PaymentAction[] | undefined).map((action) => ({ ...action, type })),
  );
}

const only = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

function handlerOf({ checkout: { payment, ucp }, action }: ActionOptions): { name: string; id: string } | undefined {
  const instrument = only(listOf(payment?.instruments).filter(({ id }) => id === action.config?.payment_instrument_id));
  const handlers = Object.entries(ucp.payment_handlers ?? {}).flatMap(([name, entries]) =>
    listOf(entries).map(({ id }) => ({ name, id })),
  );
  return instrument && only(handlers.filter(({ id }) => id === instrument.handler_id));
}

/** An action is for one use, also if that fails. */
const started = new Set<string>();

function admit(options: ActionOptions): { url: string; version: string } {
  const { checkout, action, allowedOrigins } = options;
  const declined = (why: string): Error => new rpc.EmbeddedError("security_error", `The action ${action.id} ${why}.`);
  const version = checkout.ucp.capabilities?.[EXTENSION]?.[0]?.version;
  if (!version) throw declined(`needs ${EXTENSION}, which the checkout does not list`);
  const handler = handlerOf(options);
  if (!handler) throw declined("does not name one instrument of one payment handler");
  const url = pageUrl(action.config.url);
  if (!url) throw declined("needs a URL that is https, or http on loopback, and has no user name");
  const origins = typeof allowedOrigins === "function" ? allowedOrigins(handler) : allowedOrigins;
  if (!origins.some((origin) => origin === url.origin)) throw declined(`is at ${url.origin}, which is not allowed`);
  const key = JSON.stringify([url.origin, checkout.id, action.type, action.id]);
  if (started.has(key)) throw new rpc.EmbeddedError("invalid_state_error", `The action ${action.id} has been used.`);
  started.add(key);
  return { url: url.href, version };
}

/** The protocol without a frame. Throws an `EmbeddedError` for an action that must be declined. */
export function actionHost(options: ActionOptions, link: Pick<PageLink, "send" | "tearDown">): HostedAction {
  const { checkout, action, handshakeTimeoutMs = HANDSHAKE_MS } = options;
  const { url, version } = admit(options);
  const { isVisible, timeoutMs } = KINDS[action.type];
  let phase: "waiting" | "open" | "over" = "waiting";
  let settle: (ending: ActionEnding) => void;
  const ended = new Promise<ActionEnding>((resolve) => {
    settle = resolve;
  });

  const fail = (error: rpc.EmbeddedError): void => end({ status: "error", messages: [rpc.messageOf(error)] });
  const after = (ms: number, content: string): ReturnType<typeof setTimeout> =>
    setTimeout(() => fail(new rpc.EmbeddedError("timeout_error", content)), ms);
  const untilExpiry = (Date.parse(checkout.expires_at ?? "") || Number.POSITIVE_INFINITY) - Date.now();
  const deadline = after(Math.min(untilExpiry, options.timeoutMs ?? timeoutMs), "The action did not end in time.");
  const handshake = after(handshakeTimeoutMs, "The action's page did not load.");

  function end(ending: ActionEnding): void {
    if (phase === "over") return;
    phase = "over";
    clearTimeout(deadline);
    clearTimeout(handshake);
    link.tearDown();
    settle(ending);
  }

  function shakeHands({ id, params }: rpc.Call): void {
    if (params.id === action.id && params.version === version) {
      phase = "open";
      clearTimeout(handshake);
      link.send({ jsonrpc: "2.0", id, result: {} }, []);
      return;
    }
    const error = new rpc.EmbeddedError("not_supported_error", `This is the action ${action.id}, in UCP ${version}.`);
    link.send(rpc.reply(version, id, error), []);
    fail(error);
  }

  function receive(message: unknown): void {
    const call = rpc.readCall(message);
    if (phase === "over" || !call || call instanceof rpc.RpcError) return;
    const { id, method, params } = call;
    if (id !== undefined) {
      if (method === "action.ready") shakeHands(call);
      else link.send(rpc.reply(version, id, new rpc.RpcError(rpc.RPC.method, "Method not found.")), []);
    } else if (phase === "open" && params.id === action.id) {
      if (method === "action.done") end({ status: "done" });
      if (method === "action.error") end({ status: "error", messages: rpc.messagesIn(params.error) });
    }
  }
  return { url, isVisible, ended, receive, close: () => end({ status: "closed" }) };
}
