// A checkout's page where the buyer pays in the merchant's own. It only stops them if there is something to tell.
import type { Checkout, Message } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { html } from "hono/html";
import type { Html } from "./plain.ts";

/** Undefined if the buyer should first hear of something, such as an item that has sold out. */
export function straightOn({ continue_url, messages = [] }: Checkout): string | undefined {
  return messages.every(({ code }) => code === "handoff") ? continue_url : undefined;
}

export function handoffNotice(
  { messages = [], line_items }: Checkout,
  link: string | undefined,
  { say }: Wording,
): Html {
  const disclosed = ({ presentation, path }: Message): string | undefined =>
    presentation && line_items.find((_, index) => path === `$.line_items[${index}]`)?.item.title.concat(": ");
  return html`${messages.map((message) => html`<p>${disclosed(message) ?? ""}${message.content}</p>`)}
${link && html`<a class="button primary" href="${link}">${say("handoff.continue")}</a>`}`;
}
