// The payment handlers that this page has a form for.
import type { Credential, JsonObject, PaymentHandlerEntry } from "@tillgate/protocol";
import type { FunctionComponent, RefObject } from "preact";
import type { Basket } from "../boot.ts";
import type { PaymentDetails } from "../embedded/host.ts";
import { sandbox } from "./sandbox.tsx";
import { stripe } from "./stripe.tsx";

/** Undefined if the buyer has backed out. An error's message is for the buyer. */
export type Collect = () => Promise<PaymentDetails | undefined>;

export interface FormProps {
  handler: PaymentHandlerEntry;
  /** The form puts here how to obtain what has been entered in it. */
  collect: RefObject<Collect | undefined>;
}

export interface HandlerSupport {
  title: string;
  Form: FunctionComponent<FormProps>;
  /** Lets the buyer answer their bank. Returns a credential if the answer has to be passed on. */
  challenge(handler: PaymentHandlerEntry, challenge: JsonObject): Promise<Credential | undefined>;
}

export type PayableHandler = HandlerSupport & { handler: PaymentHandlerEntry };

const SUPPORTED: Record<string, HandlerSupport> = { "dev.tillgate.stripe": stripe, "dev.tillgate.sandbox": sandbox };

export function payableHandlers({ ucp }: Basket): PayableHandler[] {
  return Object.entries(SUPPORTED).flatMap(([name, support]) =>
    (ucp.payment_handlers?.[name] ?? []).map((handler) => ({ ...support, handler })),
  );
}
