// Takes the buyer on from a link that has stopped working. An embedded page leaves that to its host.
import type { DeadEnd, Refusal } from "./boot.ts";
import type { Channel } from "./embedded/channel.ts";

let toHost: Channel | undefined;

export function leadOnThrough(channel: Channel): void {
  toHost = channel;
}

export function leadOn({ code, text, orderUrl }: Omit<DeadEnd, "title">): void {
  if (toHost) toHost.fail(code, text, orderUrl);
  // In the history too, or the Back button would come straight here again.
  else if (orderUrl) location.replace(orderUrl);
}

/** For an answer of the buyer's API, since any call may be the first to hear that the cart has been bought. */
export function leadOnIfBought(answer: unknown): void {
  const { order_url: orderUrl, for_buyer: text = "" } = (answer ?? {}) as Partial<Refusal>;
  if (orderUrl) leadOn({ code: "already_ordered", text, orderUrl });
}
