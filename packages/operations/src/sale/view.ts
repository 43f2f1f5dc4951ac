// Whom a sale is shown to, and in which words.
import type { Message } from "@tillgate/protocol";
import { forBuyer, type TextKey, type Wording } from "@tillgate/texts";
import type { Negotiated } from "../kernel/extensions.ts";
import type { Caller } from "../kernel/identity/caller.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { CheckoutRecord } from "../ports/records/checkout.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import type { Alternatives, Contents } from "../ports/records/session.ts";

/** A caller, or what is known of one who is not there, as for a webhook. */
export interface Viewer extends Partial<Pick<Caller, "proof" | "release" | "acceptLanguage" | "supportsMultiGroup">> {
  capabilities: Negotiated;
}

export interface View {
  runtime: Runtime;
  viewer: Viewer;
  wording: Wording;
  /** The language of the shop's own words in the quote, which may have been made for another reader. */
  quotedIn: string;
  /** As far as they are known. While a request is accepted, its lines already have their ids. */
  contents: Partial<Contents>;
  alternatives?: Alternatives;
  /** The record that is being shown, if it is one of these. */
  checkout?: CheckoutRecord;
  order?: OrderRecord;
}

export function viewOf(runtime: Runtime, viewer: Viewer, contents: Partial<Contents>): View {
  const texts = runtime.texts.in(contents.context?.language, viewer.acceptLanguage, contents.language);
  const wording = viewer.proof === "buyer" ? forBuyer(texts) : texts;
  const quotedIn = runtime.shop.language ?? runtime.texts.in(contents.context?.language, contents.language).language;
  return { runtime, viewer, wording, quotedIn, contents };
}

/** For a message whose details are for a programmer, who is not there when a buyer reads it. */
export function unlessForBuyer(message: Message, instead: TextKey, { viewer, wording }: View): Message {
  return viewer.proof === "buyer" ? { ...message, content: wording.say(instead) } : message;
}
