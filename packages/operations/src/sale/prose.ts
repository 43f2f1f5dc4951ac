// The shop's own words in a quote, for a reader who may have another language than they were written in.
import { errorMessage, type Message } from "@tillgate/protocol";
import { isSameLanguage, retold } from "@tillgate/texts";
import type { AddressProblem, Objection, RejectedCode } from "../ports/sale.ts";
import type { View } from "./view.ts";

const readsQuote = ({ wording, quotedIn }: View): boolean => isSameLanguage(wording.language, quotedIn);

export function whyRejected({ reason, content }: RejectedCode, code: string, view: View): string {
  return readsQuote(view) ? content : view.wording.say(`discount.rejected_${reason}`, { code });
}

/** Only the shop can say what its rule is, so its sentence is shown to every reader. */
export function describeObjection({ content }: Objection, view: View): string {
  return readsQuote(view) ? content : view.wording.say("lines.objection", { reason: content });
}

function describeAddressProblem({ isMissing, content }: AddressProblem, view: View): string {
  if (readsQuote(view)) return retold(content, view.wording);
  return view.wording.say(isMissing ? "checkout.address_part_missing" : "checkout.address_part_invalid");
}

/** Adds what the shop finds wrong with the address at `addressPath`, unless a message is about that member already. */
export function withAddressProblem(
  messages: Message[],
  problem: AddressProblem | undefined,
  addressPath: string,
  view: View,
): Message[] {
  const path = `${addressPath}.${problem?.member}`;
  if (!problem || messages.some((message) => message.path === path)) return messages;
  return [
    ...messages,
    errorMessage(problem.isMissing ? "missing" : "invalid", describeAddressProblem(problem, view), path),
  ];
}
