// What the customer's pages share. They run no script. Everything interpolated into `html` is escaped.
import type { Reply } from "@tillgate/adapter-kit";
import { ACCOUNT_PATHS, type Service } from "@tillgate/operations";
import { CHECKOUT_MANAGE, ORDER_READ } from "@tillgate/protocol";
import type { TextKey, Wording } from "@tillgate/texts";
import { html } from "hono/html";
import type { PolicyRequest } from "../pages/content-policy.ts";
import type { Documents } from "../pages/document.ts";
import { framed, type Html } from "../pages/plain.ts";
import type { PageSettings } from "../pages/settings.ts";
import { merchantOf } from "../pages/words.ts";
import type { Visit } from "./visit.ts";

const STYLE = `
.account{max-width:32rem}
.account>*+*,.account form>.field+*,.account section>*+*{margin-top:1rem}
.account section{margin-top:2rem}
.account a.wide{display:flex;align-items:center;justify-content:center}
.account .plain{padding:0}
.allowed{margin-top:.5rem;padding-left:1.25rem;list-style:disc}
.card{padding:1rem;border:1px solid var(--rule);border-radius:.75rem}
.card+.card,.card form{margin-top:.75rem}
.aside-line{display:flex;flex-wrap:wrap;align-items:center;gap:0 .75rem;color:var(--muted);font-size:.875rem}`;

const SCOPE_TEXTS: Record<string, TextKey> = {
  [ORDER_READ]: "account.may.read_orders",
  [CHECKOUT_MANAGE]: "account.may.check_out",
};

export interface Page extends Pick<PolicyRequest, "formsLead"> {
  status?: number;
  title: string;
  content: Html;
}

export type Draw = (visit: Visit, page: Page) => Reply;

export function drawing(service: Service, settings: PageSettings, render: Documents): Draw {
  return ({ wording }, { status = 200, title, content, formsLead = "here" }) => {
    const main = html`<main class="account"><h1>${title}</h1>${content}</main>`;
    const body = framed(merchantOf(service, settings, wording), main);
    return render.withForms({ status, wording, title, style: STYLE, formsLead }, body);
  };
}

export function form({ to, formToken }: Visit, path: string, content: Html): Html {
  return html`<form method="post" action="${to(path)}"><input type="hidden" name="form_token" value="${formToken}">${content}</form>`;
}

export const alert = (text: string | undefined): Html | undefined =>
  text === undefined ? undefined : html`<p class="notice" id="problem" role="alert">${text}</p>`;

/** What a link lets a platform do. Some of it needs no scope. */
export function allowances(scopes: readonly string[], { say }: Wording): Html {
  const always: TextKey[] = ["account.may.know_you", "account.may.use_membership"];
  const keys = [...always, ...scopes.flatMap((scope) => SCOPE_TEXTS[scope] ?? [])];
  return html`<ul class="allowed">${keys.map((key) => html`<li>${say(key)}</li>`)}</ul>`;
}

export function signedInAs(visit: Visit, email: string): Html {
  const { say } = visit.wording;
  const line = html`<div class="aside-line"><span>${say("account.signed_in_as", { email })}</span>
<button class="plain">${say("account.sign_out")}</button></div>`;
  return form(visit, ACCOUNT_PATHS.signOut, line);
}
