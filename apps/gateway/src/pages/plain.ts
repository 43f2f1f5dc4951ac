// What the gateway draws itself: a notice, and a summary for a browser that runs no script, as a mail program's.
import type { PageSettings as Told } from "@tillgate/checkout/boot";
import { type Cart, formatQuantity, type Order, type Total } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { html } from "hono/html";

export type Html = ReturnType<typeof html>;

const listed = (lines: string[]): Html[] => lines.map((line) => html`<li>${line}</li>`);

/** As the script's own frame. */
export function framed({ name, logo, links, legal }: Told["merchant"], main: Html): Html {
  return html`<header class="masthead"><div>${logo && html`<img src="${logo}" alt="">`}<span>${name}</span></div></header>
${main}
<footer>${links.map((link) => html`<a href="${link.url}" rel="noreferrer">${link.title}</a>`)}
${legal.length > 0 && html`<ul class="legal">${listed(legal)}</ul>`}</footer>`;
}

export function plainPage(merchant: Told["merchant"], title: string, content: Html): Html {
  return framed(merchant, html`<main class="closed"><h1>${title}</h1>${content}</main>`);
}

export function plainSummary({ line_items, totals, currency }: Cart | Order, { say, money, language }: Wording): Html {
  const lines = line_items.map(({ item, quantity }) => {
    const bought = typeof quantity === "number" ? quantity : quantity.original;
    return `${formatQuantity(bought, item.quantity_unit, language)} × ${item.title}`;
  });
  // The total's own text tells of the tax that it holds.
  const amounts = totals
    .flatMap((total): Omit<Total, "type">[] => (total.type === "tax" && total.lines) || [total])
    .map(({ display_text, amount }) => `${display_text}: ${money(amount, currency)}`);
  return html`<ul>${listed([...lines, ...amounts])}</ul><p>${say("page.needs_script")}</p>`;
}
