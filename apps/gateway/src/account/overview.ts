// `/account`: what the shop holds for a customer, a section at a time.
import { ACCOUNT_PATHS, type Accounts, type Customer, type LinkView } from "@tillgate/operations";
import { addressLines } from "@tillgate/protocol";
import { html } from "hono/html";
import type { Html } from "../pages/plain.ts";
import { allowances, form, type Page, signedInAs } from "./frame.ts";
import type { Visit } from "./visit.ts";

interface Section {
  /** Undefined leaves the section out. */
  show(accounts: Accounts, customer: Customer, visit: Visit): Promise<Html | undefined>;
  /** Is given every form that is sent to the page, and acts on the fields that are its own. */
  act?(accounts: Accounts, customer: Customer, fields: URLSearchParams): Promise<void>;
}

function linkCard(visit: Visit, { platform, scopes, linkedAt }: LinkView): Html {
  const { say } = visit.wording;
  const end = html`<button name="unlink" value="${platform.profileUrl}">${say("account.links.end", { app: platform.name })}</button>`;
  return html`<li class="card"><h3>${platform.name}</h3><small>${say("account.links.since", { date: new Date(linkedAt) })}</small>
${allowances(scopes, visit.wording)}${form(visit, ACCOUNT_PATHS.account, end)}</li>`;
}

const links: Section = {
  async show(accounts, customer, visit) {
    const { say } = visit.wording;
    const cards = (await accounts.linksOf(customer)).map((link) => linkCard(visit, link));
    const list =
      cards.length > 0 ? html`<ul>${cards}</ul>` : html`<p class="placeholder">${say("account.links.none")}</p>`;
    return html`<h2>${say("account.links.title")}</h2>${list}`;
  },
  async act(accounts, customer, fields) {
    const profileUrl = fields.get("unlink");
    if (profileUrl !== null) await accounts.endLink(customer, profileUrl);
  },
};

const addresses: Section = {
  async show(accounts, customer, visit) {
    const { say, language } = visit.wording;
    const cards = (await accounts.savedAddresses(customer)).map(({ id, ...address }) => {
      const lines = addressLines(address, language).map((line) => html`<div>${line}</div>`);
      const forget = html`<button name="forget" value="${id}">${say("customer.forget_address")}</button>`;
      return html`<li class="card">${lines}${form(visit, ACCOUNT_PATHS.account, forget)}</li>`;
    });
    return cards.length > 0 ? html`<h2>${say("customer.addresses")}</h2><ul>${cards}</ul>` : undefined;
  },
  async act(accounts, customer, fields) {
    const id = fields.get("forget");
    if (id !== null) await accounts.forgetAddress(customer, id);
  },
};

const orders: Section = {
  async show(accounts, customer, { wording: { say, money } }) {
    const cards = (await accounts.latestOrders(customer)).map(({ label, placedAt, total, currency, url }) => {
      const title = say("customer.order", { label });
      const facts = say("customer.order_facts", { date: new Date(placedAt), total: money(total, currency) });
      return html`<li class="card"><h3>${url ? html`<a href="${url}">${title}</a>` : title}</h3><small>${facts}</small></li>`;
    });
    return cards.length > 0 ? html`<h2>${say("customer.orders")}</h2><ul>${cards}</ul>` : undefined;
  },
};

const SECTIONS: readonly Section[] = [links, addresses, orders];

export async function overviewPage(accounts: Accounts, customer: Customer, visit: Visit): Promise<Page> {
  const shown = await Promise.all(SECTIONS.map(({ show }) => show(accounts, customer, visit)));
  const sections = shown.map((section) => section && html`<section>${section}</section>`);
  return { title: visit.wording.say("account.title"), content: html`${signedInAs(visit, customer.email)}${sections}` };
}

export async function actOnOverview(accounts: Accounts, customer: Customer, { form: fields }: Visit): Promise<void> {
  for (const { act } of SECTIONS) await act?.(accounts, customer, fields);
}
