// How a reply ends: the shipping, the total, what is still needed, and how to pay.
import { completeCheckout, type Message } from "@tillgate/protocol";
import { withChoices } from "../toolkits/builtin.ts";
import { ADDRESS_PARTS } from "./address.ts";
import { describeOption, describePlace, optionsOf } from "./shipping.ts";
import { type FullCheckout, isOpen, methodOf, type Visit } from "./visit.ts";
import { describeCheckout } from "./wording.ts";

/** The first question that a message stands for, since an answer without a label can only be to one. */
function askedBy({ type, path = "" }: Message): Visit["dialogue"]["asked"] {
  if (type !== "error" || !path.includes(".destinations")) return undefined;
  if (path.endsWith(".last_name")) return "name";
  return ADDRESS_PARTS.find((part) => path.endsWith(part)) ?? "address";
}

function showChoices(visit: Visit, checkout: FullCheckout): void {
  const { wording, dialogue, shows } = visit;
  const method = methodOf(checkout);
  const options = optionsOf(method);
  const selected = options.find(({ id }) => id === method?.groups?.[0]?.selected_option_id);
  if (selected)
    visit.say("assistant.detail", { kind: "shipping", value: describeOption(selected, checkout.currency, wording) });
  // Two numbered lists in one reply would leave "2" without a meaning.
  if (visit.pending || dialogue.numbered) return;
  if (method?.type === "pickup" && (shows.has("options") || !method.selected_destination_id)) {
    const places = (method.destinations ?? []).map((place) => describePlace(place, wording));
    visit.said.push(withChoices(wording.say("assistant.pickup_places"), places));
    dialogue.numbered = "pickup";
  } else if (options.length > (selected ? 1 : 0) && (shows.has("options") || !selected)) {
    const labels = options.map((option) => describeOption(option, checkout.currency, wording));
    visit.said.push(withChoices(wording.say("assistant.shipping_options"), labels));
    dialogue.numbered = "shipping";
  }
}

/** Returns the link to pay at, if the reply is to end with it. */
export async function summarize(visit: Visit): Promise<string | undefined> {
  const { wording, dialogue, shows } = visit;
  const checkout = await visit.checkout();
  if (!checkout) return void visit.say("assistant.no_checkout");
  if (!isOpen(checkout) || checkout.line_items.length === 0)
    return void visit.said.push(describeCheckout(checkout, wording));
  showChoices(visit, checkout);

  const mayPickUp = checkout.fulfillment?.available_methods?.some(({ type }) => type === "pickup");
  const messages = (checkout.messages ?? []).flatMap((message): Message | [] => {
    const { code, path = "" } = message;
    // These have been said already, or speak to a program.
    const isSaid = path === "$.line_items" && code !== "too_many_items";
    const isListed = /selected_(?:option|destination)_id$/.test(path) && dialogue.numbered !== undefined;
    if (
      isSaid ||
      isListed ||
      code === "fulfillment_required" ||
      (code === "discount_code_invalid" && !shows.has("codes"))
    )
      return [];
    if (code !== "missing") return message;
    if (path === "$.buyer.email") return { ...message, content: wording.say("assistant.ask", { kind: "email" }) };
    if (!path.endsWith(".destinations")) return message;
    const content = [
      wording.say("assistant.ask", { kind: "address" }),
      ...(mayPickUp ? [wording.say("assistant.pickup_offered")] : []),
    ];
    return { ...message, content: content.join(" ") };
  });
  visit.said.push(describeCheckout({ ...checkout, messages }, wording));
  dialogue.asked ??= messages.map(askedBy).find(Boolean);

  const { status, continue_url: link } = checkout;
  if (!link || visit.pending) return undefined;
  if (status === "ready_for_complete") visit.say("assistant.ready", { action: completeCheckout.name });
  else if (status === "requires_escalation" || shows.has("link")) visit.say("assistant.finish_there");
  else return undefined;
  return link;
}
