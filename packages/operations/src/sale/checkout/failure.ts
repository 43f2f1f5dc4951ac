// Why a completion was undone. That is stored once, and read later in any language.
import { errorMessage, type Message, type Severity } from "@tillgate/protocol";
import { ENGLISH, isSameLanguage, isTextKey, retold, type TextKey, type Wording } from "@tillgate/texts";
import type { CompletionFailure } from "../../ports/records/checkout.ts";
import type { View } from "../view.ts";

export type Explanation = Pick<CompletionFailure, "message" | "text" | "language" | "forPlatform">;
type Amounts = NonNullable<CompletionFailure["text"]>["amounts"];

/** For words that the gateway did not write, and the reader cannot read or act on. */
const GENERAL_TEXTS = new Map<string, TextKey>([
  ["payment_failed", "payment.declined"],
  ["requires_3ds", "payment.needs_confirmation"],
  ["unavailable", "checkout.shop_unreachable"],
  ["out_of_stock", "checkout.out_of_stock"],
  ["item_unavailable", "checkout.item_unavailable"],
  ["discount_code_expired", "checkout.discount_ended"],
]);

function say(wording: Wording, key: TextKey, amounts: Amounts = {}): string {
  const values = Object.entries(amounts).map(([name, { amount, currency }]) => [name, wording.money(amount, currency)]);
  return wording.say(key, Object.fromEntries(values));
}

export function explainedBy(
  key: TextKey,
  { code, path, severity, amounts }: { code: string; path?: string; severity?: Severity; amounts?: Amounts },
): Explanation {
  return { message: errorMessage(code, say(ENGLISH, key, amounts), path, severity), text: { key, amounts } };
}

function generalText({ code = "", path }: Message): TextKey {
  const isTooMuch = code === "invalid" && path?.endsWith(".quantity");
  return isTooMuch ? "page.fault.quantity" : (GENERAL_TEXTS.get(code) ?? "checkout.refused");
}

export function explain({ message, text, language = "en", forPlatform }: Explanation, view: View): Message {
  const { viewer, wording } = view;
  if (text && isTextKey(text.key)) return { ...message, content: say(wording, text.key, text.amounts) };
  // A processor says that the bank wants the buyer only where there was no buyer to ask.
  const isForOthers = viewer.proof === "buyer" && (forPlatform || message.code === "requires_3ds");
  const isReadable = !isForOthers && isSameLanguage(language, wording.language);
  return { ...message, content: isReadable ? retold(message.content, wording) : wording.say(generalText(message)) };
}

/** Puts the failure first, unless one of the checkout's own messages says the same. */
export function withFailure(failure: Explanation | undefined, messages: Message[], view: View): Message[] {
  if (!failure) return messages;
  const { code, path, content } = failure.message;
  const isSaid = messages.some(
    (message) => message.content === content || (path !== undefined && message.path === path && message.code === code),
  );
  return isSaid ? messages : [explain(failure, view), ...messages];
}
