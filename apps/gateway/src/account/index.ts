// The customer's own pages: signing in, consenting to a link, and their account.
import { type Adapter, on, READ, type Route } from "@tillgate/adapter-kit";
import { ACCOUNT_PATHS, type Accounts, type Service, sameSecret } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { html } from "hono/html";
import { prefixOf } from "../http/assets.ts";
import { documents } from "../pages/document.ts";
import type { PageSettings } from "../pages/settings.ts";
import { consentPage } from "./consent.ts";
import { drawing } from "./frame.ts";
import { actOnOverview, overviewPage } from "./overview.ts";
import { signIn } from "./sign-in.ts";
import { goalOf, redirect, type Shown, type Visit, visits } from "./visit.ts";

const FORM_BYTES = 8 * 1024;

type Step = (visit: Visit) => Shown | Promise<Shown>;

export function accountPages(service: Service, accounts: Accounts, settings: PageSettings): Adapter {
  const render = documents(service, settings);
  const draw = drawing(service, settings, render);
  const visiting = visits(service, accounts);
  const entrance = signIn(accounts, draw);
  const accountUrl = prefixOf(service) + ACCOUNT_PATHS.account;

  function outdated(visit: Visit, onward?: string): Shown {
    const { say } = visit.wording;
    const way = onward
      ? html`<a class="button primary" href="${onward}">${say("account.continue")}</a>`
      : html`<p>${say("account.start_again")}</p>`;
    const content = html`<p>${say("account.outdated.text")}</p>${way}`;
    return draw(visit, { status: 403, title: say("account.outdated.title"), content });
  }

  /** Takes a step on behalf of the authorization request in `query`, unless that is refused. */
  async function linking(plain: Visit, query: URLSearchParams, step: Step): Promise<Shown> {
    const reading = await accounts.readAuthorization(query);
    if ("redirect" in reading) return redirect(reading.redirect);
    if ("authorization" in reading) return step({ ...visiting.about(plain, String(query)), ...reading });
    const { say } = plain.wording;
    const content = html`<p>${say("account.bad_request.text")}</p><p class="hint" lang="en">${reading.problem}</p>`;
    return draw(plain, { status: 400, title: say("account.bad_request.title"), content });
  }

  const unforged =
    (step: Step): Step =>
    (visit) => {
      const isOwn = visit.exchange.method !== "POST" || sameSecret(visit.form.get("form_token") ?? "", visit.formToken);
      return isOwn ? step(visit) : outdated(visit, goalOf(visit));
    };

  function page(methods: string | string[], path: string, step: Step): Route {
    return on(methods, path, async (exchange) => {
      await service.meter.countCall(exchange);
      if (exchange.body.length > FORM_BYTES) throw new Fault("payload_too_large", "The form is larger than 8 KiB.");
      const visit = await visiting.of(exchange);
      const query = exchange.url.searchParams;
      const isLinking = path === ACCOUNT_PATHS.authorize || (path !== ACCOUNT_PATHS.account && query.has("client_id"));
      return visiting.reply(visit, await (isLinking ? linking(visit, query, unforged(step)) : unforged(step)(visit)));
    });
  }

  async function askConsent(visit: Visit): Promise<Shown> {
    const { customer, authorization } = visit;
    if (!customer || !authorization) return entrance.ask(visit);
    return draw(visit, await consentPage(visit, customer, authorization, accountUrl));
  }

  async function takeDecision(visit: Visit): Promise<Shown> {
    const { customer, authorization, form } = visit;
    if (authorization && form.get("decision") !== "allow") return redirect(authorization.deny());
    return redirect(customer && authorization ? await authorization.allow(customer) : goalOf(visit));
  }

  async function providersAnswer(visit: Visit): Promise<Shown> {
    const outcome = await accounts.openid?.finish(visit.browser, visit.exchange.url.searchParams);
    if (!outcome) return outdated(visit);
    const step: Step = (resumed) => entrance.returnFromProvider(resumed, outcome);
    return outcome.resume ? linking(visit, new URLSearchParams(outcome.resume), step) : step(visit);
  }

  async function showAccount(visit: Visit): Promise<Shown> {
    return visit.customer ? draw(visit, await overviewPage(accounts, visit.customer, visit)) : entrance.ask(visit);
  }

  async function changeAccount(visit: Visit): Promise<Shown> {
    if (visit.customer) await actOnOverview(accounts, visit.customer, visit);
    return redirect(accountUrl);
  }

  const routes = [
    page(READ, ACCOUNT_PATHS.authorize, askConsent),
    page("POST", ACCOUNT_PATHS.authorize, takeDecision),
    page(READ, ACCOUNT_PATHS.signIn, (visit) => redirect(goalOf(visit))),
    page("POST", ACCOUNT_PATHS.signIn, entrance.takeEmail),
    page(READ, ACCOUNT_PATHS.code, entrance.askForCode),
    page("POST", ACCOUNT_PATHS.code, entrance.takeCode),
    page("GET", ACCOUNT_PATHS.openid, entrance.leaveForProvider),
    page("GET", ACCOUNT_PATHS.openidCallback, providersAnswer),
    page("POST", ACCOUNT_PATHS.signOut, entrance.signOut),
    page(READ, ACCOUNT_PATHS.account, showAccount),
    page("POST", ACCOUNT_PATHS.account, changeAccount),
  ];
  return { routes, refuse: render.fault };
}
