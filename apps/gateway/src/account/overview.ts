// `/account`: what the shop holds for a customer, a section at a time.
import { ACCOUNT_PATHS, type Accounts, type Customer, type LinkView } from "@tillgate/operations";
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

const SECTIONS: readonly Section[] = [links];

export async function overviewPage(accounts: Accounts, customer: Customer, visit: Visit): Promise<Page> {
  const shown = await Promise.all(SECTIONS.map(({ show }) => show(accounts, customer, visit)));
  const sections = shown.map((section) => section && html`<section>${section}</section>`);
  return { title: visit.wording.say("account.title"), content: html`${signedInAs(visit, customer.email)}${sections}` };
}

export async function actOnOverview(accounts: Accounts, customer: Customer, { form: fields }: Visit): Promise<void> {
  for (const { act } of SECTIONS) await act?.(accounts, customer, fields);
}
