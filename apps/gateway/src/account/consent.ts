// The page on which a customer allows a platform to act for them, or does not.
import { ACCOUNT_PATHS, type Customer, type LinkRequest } from "@tillgate/operations";
import { html } from "hono/html";
import { allowances, form, type Page, signedInAs } from "./frame.ts";
import type { Visit } from "./visit.ts";

export async function consentPage(
  visit: Visit,
  customer: Customer,
  { platform, scopesFor }: LinkRequest,
  accountUrl: string,
): Promise<Page> {
  const { say } = visit.wording;
  const choice = html`<div class="actions"><button class="primary" name="decision" value="allow">${say("account.allow")}</button>
<button name="decision" value="deny">${say("account.cancel")}</button></div>`;
  const content = html`${signedInAs(visit, customer.email)}
<div class="card"><b>${say("account.consent.may", { app: platform.name })}</b>
${allowances(await scopesFor(customer), visit.wording)}</div>
${form(visit, ACCOUNT_PATHS.authorize, choice)}
<div class="aside-line"><span>${say("account.consent.end_later")}</span><a href="${accountUrl}">${say("account.title")}</a></div>`;
  // The platform's callback may redirect again, to any site or app, and a browser would block that step too.
  return { title: say("account.consent.title", { app: platform.name }), content, formsLead: "anywhere" };
}
